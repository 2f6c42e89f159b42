@import java.util.List
@import org.vicinity.web.discovery.SuggestedPlace
@import org.vicinity.web.request.VisitorRequest
@param VisitorRequest v
@param List<SuggestedPlace> places
<ul class="tiles">
  @for(SuggestedPlace place : places)
    <li class="card">
      @template.parts.thumbnail(v = v, id = place.businessId(), categories = place.categories(), photo = place.thumbUrl())
      <div class="about">
        <p class="name"><a href="/biz/${place.businessId()}"><bdi>${place.name()}</bdi></a></p>
        @template.parts.rating(rating = place.rating(), count = place.reviewCount())
        <p class="facts">
          @if(!place.categories().isEmpty())<span>${v.categories().label(place.categories().get(0))}</span>@endif
          @if(place.price() != null)<span>${v.format().price(place.price())}</span>@endif
          @if(place.reason() == null && place.distanceM() != null)<span>${v.format().distance(place.distanceM())} away</span>@endif
        </p>
        @if(place.reason() != null)<p class="reason" dir="auto">${place.reason()}</p>@endif
      </div>
    </li>
  @endfor
</ul>
