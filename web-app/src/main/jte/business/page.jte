@import java.util.List
@import org.vicinity.web.api.BusinessView
@import org.vicinity.web.api.UrlBuilder
@import org.vicinity.web.api.PhotoView
@import org.vicinity.web.api.ReviewView
@import org.vicinity.web.business.StructuredData
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.OpeningLabel
@import org.vicinity.web.format.DisplayFormat
@import static org.vicinity.web.format.Icons.icon
@param VisitorRequest v
@param BusinessView business
@param String sort
@param Boolean owner
@param List<PhotoView> photos
@param ReviewView.Page reviews = null
!{String description = StructuredData.description(business, v.categories(), v.format());}
!{String point = DisplayFormat.degrees(business.lat()) + "," + DisplayFormat.degrees(business.lng());}
!{String town = business.address().locality();}
@template.layout(v = v, title = business.name() + (town == null ? "" : ", " + town), kind = "business", map = true, head = @`
  @template.parts.linkPreview(v = v, title = business.name(), description = description, path = business.href(), image = photos.isEmpty() ? null : photos.get(0).url())
  @if(business.generated())
    <meta name="robots" content="noindex">
  @endif
  @if(reviews == null || reviews.blockedCount() == 0)
    <script type="application/ld+json">$unsafe{StructuredData.json(business, reviews == null ? List.of() : reviews.reviews(), v.categories(), v.format(), v.settings().publicUrl())}</script>
  @endif
`, searchBox = @`
  @template.parts.searchBox(near = business.address().town(), centre = point)
`, content = @`
  <div class="cover ${DisplayFormat.tone(business.id())}">
    @if(!photos.isEmpty())
      <div class="mosaic of-${Math.min(photos.size(), 5)}" data-gallery>
        @for(var photo : photos.stream().limit(5).toList())
          <a href="${photo.largeUrl()}" data-photo="${photo.id()}"><img src="${photo.url()}" alt="A visitor’s photo of ${business.name()}"></a>
        @endfor
        <a class="button small all" href="${business.href()}/photos">${icon("images")}All photos</a>
      </div>
    @endif
    <div class="wide masthead">
      @if(photos.isEmpty())
        @template.parts.thumbnail(v = v, id = business.id(), categories = business.categories())
      @endif
      <div class="title">
        <h1><bdi>${business.name()}</bdi></h1>
        !{var otherNames = business.names().values().stream().filter(name -> !name.equals(business.name())).distinct().limit(3).toList();}
        @if(!otherNames.isEmpty())
          <p class="muted"><bdi>${String.join(" · ", otherNames)}</bdi></p>
        @endif
        <a class="plain" href="#reviews">@template.parts.rating(rating = business.rating(), count = business.reviewCount())</a>
        <p class="facts">
          @for(String category : business.categories())
            <span><a href="${UrlBuilder.to("/search").with("category", category).with("lat", DisplayFormat.degrees(business.lat())).with("lng", DisplayFormat.degrees(business.lng())).toString()}">${v.categories().label(category)}</a></span>
          @endfor
          @if(business.price() != null)<span>${v.format().price(business.price())}</span>@endif
        </p>
        @template.parts.openingLabel(opening = OpeningLabel.of(business, v.now()))
      </div>
      <div class="row deeds">
        @if(owner)
          <a class="button primary" href="/owner/inbox?business=${business.id()}">${icon("inbox")}Answer reviews</a>
          <a class="button" href="${business.href()}/insights">${icon("chart-line")}<span class="wide-label">Insights</span></a>
          <a class="button" href="${business.href()}/edit">${icon("pencil")}<span class="wide-label">Edit</span></a>
        @else
          <a class="button primary" rel="nofollow" href="${business.href()}/review">${icon("star")}${reviews != null && reviews.mine() != null ? "Edit your review" : "Write a review"}</a>
          <a class="button" rel="nofollow" href="${business.href()}/review#photos">${icon("camera")}<span class="wide-label">Add photos</span></a>
        @endif
        <button class="button scripted" data-share>${icon("share-2")}<span class="wide-label">Share</span></button>
      </div>
    </div>
  </div>
  <div class="wide columns">
    @template.business.details(v = v, business = business, point = point, owner = owner)
    <div class="story">
      @template.business.about(business = business)
      <div hidden id="highlights"></div>
      @template.parts.lazyLoad(href = business.href() + "/more", parts = "#highlights,#also-viewed", label = "Review highlights and related places")
      @template.business.reviews(v = v, business = business, reviews = reviews, sort = sort, owner = owner)
    </div>
  </div>
  <div hidden id="also-viewed"></div>
`)
