@import org.vicinity.web.search.SearchResults
@import static org.vicinity.web.format.Icons.icon
@param SearchResults page
@if(!page.parts().isEmpty())
  <nav class="chips reading" aria-label="How the search was read" hx-boost="true">
    <span class="muted">Read as</span>
    @for(var part : page.parts())
      <a class="chip" href="${page.search().with("q", part.queryWithout()).withoutRadius().href()}" aria-label="Remove ${part.label()}"><bdi class="clipped">${part.kind().equals("words") ? "“" + part.label() + "”" : part.label()}</bdi>${icon("x")}</a>
    @endfor
  </nav>
@endif
@if(!page.ignored().isEmpty() && !page.found().results().isEmpty())
  <p class="note" id="ignored">Nothing here matches all of that, so these results ignore <bdi>${page.ignored()}</bdi>.</p>
@endif
@if(page.needsPosition())
  <p class="note" id="position-needed">
    Your position is not known, so these are places <bdi>${page.where().phrase().isEmpty() ? "anywhere" : page.where().phrase()}</bdi>.
    <span class="scripted"><button type="button">Use my position</button>, or type a street or postcode.</span>
    <noscript>A browser gives it only with JavaScript. Type a street or postcode instead.</noscript>
  </p>
@endif
