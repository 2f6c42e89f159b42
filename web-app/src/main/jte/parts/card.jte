@import java.util.List
@import org.vicinity.web.api.Found
@import org.vicinity.web.api.Link
@import org.vicinity.web.visit.Visitor
@import org.vicinity.web.wording.Icons
@import org.vicinity.web.wording.Opening
@import org.vicinity.web.wording.Words
@param Visitor v
@param Found.Result place
@param int number = 0
@param String query = ""
<li class="card" data-lat="${place.lat()}" data-lng="${place.lng()}" data-number="${number}">
  @template.parts.art(v = v, id = place.businessId(), categories = place.categories(), photo = place.thumbUrl())
  <div class="about">
    <p class="name">@if(number > 0)<span class="number">${number}.</span> @endif<a href="${Link.to("/biz/{}", place.businessId()).with("q", query).toString()}"><bdi>${place.name()}</bdi></a></p>
    @template.parts.rating(rating = place.rating(), count = place.reviewCount())
    <p class="facts">
      @if(!place.categories().isEmpty())<span>${String.join(", ", place.categories().stream().limit(2).map(v.categories()::label).toList())}</span>@endif
      @if(place.price() != null)<span>${Words.price(place.price())}</span>@endif
      @if(number > 0)<span>${Words.distance(place.distanceM())}</span>@endif
    </p>
    @if(!place.address().brief().isEmpty())
      <p class="street"><bdi>${place.address().brief()}</bdi></p>
    @endif
    <p class="extras">
      @template.parts.opening(opening = Opening.of(place, v.now()))
      @if(number > 0)
        @for(String attribute : place.attributes())
          <span class="feature" role="img" aria-label="${Words.attribute(attribute)}" title="${Words.attribute(attribute)}">${Icons.iconFor(List.of(attribute))}</span>
        @endfor
      @endif
    </p>
  </div>
</li>
