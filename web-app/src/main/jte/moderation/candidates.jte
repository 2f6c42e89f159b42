@import java.util.List
@import org.vicinity.web.api.BusinessView
@import org.vicinity.web.api.DuplicateCandidates
@import org.vicinity.web.request.VisitorRequest
@param VisitorRequest v
@param BusinessView business
@param List<DuplicateCandidates.Candidate> candidates
@template.layout(v = v, title = "Duplicates of " + business.name(), content = @`
  <div class="narrow">
    @template.parts.backLink(href = business.href(), label = business.name())
    <h1>Possible duplicates</h1>
    @if(candidates.isEmpty())
      @template.parts.emptyState(iconName = "circle-check", title = "Nothing nearby looks like it", content = @``)
    @else
      <ul class="ledger">
        @for(var place : candidates)
          <li>
            <div>
              <a class="who" href="/biz/${place.businessId()}"><bdi>${place.name()}</bdi></a>
              <p class="facts"><span>${v.format().distance(place.distanceM())} away</span><span>Score ${Math.round(place.score() * 100)} of 100</span><span><bdi>${place.address().brief()}</bdi></span></p>
            </div>
            <a class="button small" href="/moderate/merge?loser=${business.id()}&amp;survivor=${place.businessId()}&amp;choose=true">Compare</a>
          </li>
        @endfor
      </ul>
    @endif
    <form class="panel stack" action="/moderate/merge">
      <input type="hidden" name="loser" value="${business.id()}">
      <input type="hidden" name="choose" value="true">
      @template.parts.field(label = "Another listing", name = "survivor", hint = "Paste the address of its page.", required = true)
      <p><button class="button">Compare the two</button></p>
    </form>
  </div>
`)
