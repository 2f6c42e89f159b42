@import java.util.List
@import org.vicinity.web.api.DuplicateCandidates
@import org.vicinity.web.request.VisitorRequest
@param VisitorRequest v
@param List<DuplicateCandidates.Candidate> candidates
@if(!v.isSignedIn())
  <p class="note">You are signed out. Carry on, or <a href="/signin?next=/add">sign in</a> now: the form is kept.</p>
@elseif(!candidates.isEmpty())
  <div class="note">
    <b>Is it listed already?</b>
    @for(var place : candidates)
      <p><a href="/biz/${place.businessId()}"><bdi>${place.name()}</bdi></a>, ${v.format().distance(place.distanceM())} from your pin. <bdi>${place.address().brief()}</bdi></p>
    @endfor
  </div>
@endif
