@import org.vicinity.web.api.UrlBuilder
@import org.vicinity.web.search.SearchResults
@import org.vicinity.web.request.VisitorRequest
@import static org.vicinity.web.format.Icons.icon
@param VisitorRequest v
@param SearchResults page
!{var search = page.search();}
!{var found = page.found();}
!{String place = page.where() == null ? "Town, street, postcode" : page.where().label();}
!{String centre = page.originPoint();}
@template.layout(v = v, title = page.heading(v.categories()), kind = "search", map = true, head = @`<meta name="robots" content="noindex">`, searchBox = @`
  @template.parts.searchBox(q = search.get("q"), near = search.get("near"), place = place, centre = centre)
`, content = @`
  <div class="listing" id="listing" hx-target="#results" hx-select="#results" hx-swap="outerHTML" hx-push-url="true" hx-indicator="#listing" hx-sync="#listing:replace">
    <section id="results" aria-labelledby="heading" data-search="${search.href()}" data-clusters="${page.clustersHref()}" data-bbox="${page.mapBox()}" data-query-without-place="${page.queryWithoutPlace()}" data-place="${place}" data-centre="${centre}" data-origin="${page.where() == null ? null : page.where().origin().equals("you") ? "you" : "origin"}">
      @for(String kept : new String[] {"bbox", "lat", "lng", "open_now", "min_rating", "price", "attributes", "sort"})
        @if(!search.get(kept).isEmpty())
          <input type="hidden" form="finder" name="${kept}" value="${search.get(kept)}">
        @endif
      @endfor
      <h1 id="heading" tabindex="-1"><bdi>${page.heading(v.categories())}</bdi></h1>
      @template.search.reading(page = page)
      @template.search.filters(v = v, page = page)
      @if(found.didYouMean() != null)
        <p class="note">Nothing matches that spelling, so these are for <a href="${search.with("q", found.didYouMean()).href()}"><bdi>${found.didYouMean()}</bdi></a>.</p>
      @endif
      @if(!v.errorMessage().isEmpty())
        @template.parts.emptyState(iconName = "triangle-alert", title = "This search did not work", content = @`
          <p>${v.errorMessage()}</p>
          <p class="row"><a class="button primary" href="${search.href()}">Try again</a><a class="button" href="/search" data-afresh>Start over</a></p>
        `)
      @elseif(page.where() == null)
        @template.parts.emptyState(iconName = "map-pin-off", title = "No place of that name is known here", content = @`
          <p>“<bdi>${search.get("near")}</bdi>” is not a town, neighbourhood, street, postcode or landmark on this site. Check the spelling, or move the map there.</p>
          @if(!page.similarLocations().isEmpty())
            <p class="row">Did you mean
              @for(var similar : page.similarLocations())
                <a class="chip" href="${search.with("near", similar.fullName()).href()}"><bdi class="clipped">${similar.fullName()}</bdi></a>
              @endfor
            </p>
          @endif
          <p><a class="button" href="${search.withoutLocation().href()}">Search without it</a></p>
        `)
      @elseif(found.results().isEmpty())
        @template.parts.emptyState(iconName = "search-x", title = "Nothing matches here", content = @`
          <p>Try other words${search.hasFilters() ? ", fewer filters" : ""} or another part of the map.</p>
          <p class="row">
            @if(search.hasFilters())<a class="button primary" href="${search.unfiltered().href()}">Clear the filters</a>@endif
            @if(!search.get("q").isEmpty() && !search.get("category").isEmpty())<a class="button" href="${search.with("category", "").withoutRadius().href()}">Search all categories</a>@endif
            @if(page.widerHref().isPresent())<a class="button" href="${page.widerHref().get()}">Look further away</a>@endif
            <a class="button" href="${UrlBuilder.to("/add").with("name", search.get("q")).toString()}">Add a missing place</a>
          </p>
        `)
      @else
        <div class="row spread tally">
          <p class="muted"><span id="tally">${page.summary(v.format())}</span>, <bdi id="origin">${page.distanceNote()}</bdi></p>
          <nav class="switch" aria-label="Order" hx-boost="true">
            @for(String[] order : new String[][] {{"", "Best match"}, {"distance", "Nearest"}, {"rating", "Top rated"}})
              <a id="order-${order[0]}" href="${search.with("sort", order[0]).href()}" aria-current="${search.get("sort").equals(order[0]) ? "true" : null}" aria-label="${order[0].equals("distance") ? "Nearest to " + page.where().origin() : null}">${order[1]}</a>
            @endfor
          </nav>
        </div>
        <ol class="cards">
          @for(int i = 0; i < found.results().size(); i++)
            @template.parts.card(v = v, place = found.results().get(i), number = page.skipped() + i + 1, query = page.query(), origin = page.where().shortOrigin())
          @endfor
        </ol>
        <nav class="row more" aria-label="Pages" hx-boost="true">
          @if(page.skipped() > 0)<a class="button" href="${search.href()}">First page</a>@endif
          @if(found.nextCursor() != null)<a class="button primary" rel="next" href="${page.nextHref()}">More places${icon("chevron-right")}</a>@endif
        </nav>
        <p class="credit">Each place’s page credits the source of its data. Something missing? <a href="/add">Add a place</a>.</p>
      @endif
    </section>
  </div>
  <button class="button view-switch scripted"><span class="to-map">${icon("map")}Map</span><span class="to-list">${icon("list")}List</span></button>
  <div class="atlas scripted">
    <button class="button again" hidden>${icon("search")}Search this area</button>
    @template.parts.map(v = v, kind = "search", label = "Map of the results")
  </div>
`)
