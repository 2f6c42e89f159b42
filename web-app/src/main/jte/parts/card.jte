@import java.util.List
@import org.vicinity.web.api.SearchResultPage
@import org.vicinity.web.api.UrlBuilder
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.Icons
@import org.vicinity.web.format.OpeningLabel
@import org.vicinity.web.format.DisplayFormat
@import org.vicinity.web.search.MatchLabel
@param VisitorRequest v
@param SearchResultPage.Result place
@param int number = 0
@param String query = ""
@param String origin = ""
!{String categories = String.join(", ", place.categories().stream().limit(2).map(v.categories()::label).toList());}
!{MatchLabel reason = MatchLabel.of(place, categories).orElse(null);}
<li class="card" data-lat="${place.lat()}" data-lng="${place.lng()}" data-number="${number}">
  @template.parts.thumbnail(v = v, id = place.businessId(), categories = place.categories(), photo = place.thumbUrl())
  <div class="about">
    <p class="name">@if(number > 0)<span class="number">${number}.</span> @endif<a href="${UrlBuilder.to("/biz/{}", place.businessId()).with("q", query).toString()}"><bdi>${place.name()}</bdi></a></p>
    @template.parts.rating(rating = place.rating(), count = place.reviewCount())
    <p class="facts">
      @if(!place.categories().isEmpty())<span>${categories}</span>@endif
      @if(place.price() != null)<span>${v.format().price(place.price())}</span>@endif
      @if(!origin.isEmpty())<span class="distance">${v.format().distance(place.distanceM())} from <bdi>${origin}</bdi></span>@endif
    </p>
    @if(!place.address().brief().isEmpty())
      <p class="street"><bdi>${place.address().brief()}</bdi></p>
    @endif
    @if(reason != null)
      <p class="reason">${Icons.icon(reason.icon())}<span>${reason.lead()} <bdi>${reason.text()}</bdi></span></p>
    @endif
    <p class="extras">
      @template.parts.openingLabel(opening = OpeningLabel.of(place, v.now()))
      @if(number > 0)
        @for(String attribute : place.attributes().stream().limit(5).toList())
          <span class="feature" role="img" aria-label="${DisplayFormat.attribute(attribute)}" title="${DisplayFormat.attribute(attribute)}">${Icons.iconFor(List.of(attribute))}</span>
        @endfor
      @endif
    </p>
  </div>
</li>
