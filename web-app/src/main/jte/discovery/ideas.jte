@import java.util.List
@import java.util.Map
@import org.vicinity.web.api.Link
@import org.vicinity.web.discovery.Suggestion
@import org.vicinity.web.visit.Visitor
@import static org.vicinity.web.wording.Icons.icon
@param Visitor v
@param List<String> terms
@param Map<String, String> middle
@param List<Suggestion> picks
@if(!terms.isEmpty())
  <section class="sought" id="top-searches">
    <h2>Top searches nearby</h2>
    <p class="row">
      @for(String term : terms)
        <a class="chip" href="${Link.to("/search").with("q", term).with(middle).toString()}">${icon("trending-up")}<bdi class="clipped">${term}</bdi></a>
      @endfor
    </p>
  </section>
@endif
@if(!picks.isEmpty())
  <section class="suggested" id="for-you">
    <div class="row spread"><h2>Picked for you</h2>@if(v.scripted())<a href="/ideas">More ideas</a>@endif</div>
    @template.discovery.tiles(v = v, places = picks)
  </section>
@endif
