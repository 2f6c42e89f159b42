@import java.util.List
@import java.util.Map
@import org.vicinity.web.api.SearchResultPage
@import org.vicinity.web.api.UrlBuilder
@import org.vicinity.web.api.TownView
@import org.vicinity.web.business.StructuredData
@import org.vicinity.web.search.SearchLocation
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.Icons
@param VisitorRequest v
@param SearchLocation where
@param Map<String, String> centre
@param List<TownView> towns
@param List<SearchResultPage.Result> topRated
@param List<String> examples
@param Boolean searchAvailable
!{String tagline = v.site().tagline();}
@template.layout(v = v, title = "Find somewhere good", kind = "home", head = @`
  @template.parts.linkPreview(v = v, title = v.site().name(), description = tagline.isEmpty() ? "Find and review places to eat, drink, shop and get things done " + where.phrase() : tagline, path = "/")
  <script type="application/ld+json">$unsafe{StructuredData.siteJson(v.site(), v.settings().publicUrl(), v.branding().logo().href())}</script>
`, content = @`
  <section class="hero">
    <div class="floaters" aria-hidden="true">
      !{int tone = 0;}
      @for(String category : List.of("ramen", "cafe", "bicycle_shop", "pizza", "florist", "bakery"))
        <span class="tone-${tone++}">${Icons.iconFor(List.of(category))}</span>
      @endfor
    </div>
    <h1>Find somewhere good <em><bdi>${where.phrase().isEmpty() ? "nearby" : where.phrase()}</bdi></em></h1>
    <p dir="auto">${tagline.isEmpty() ? "Places to eat, drink, shop and get things done, reviewed by the people who go there." : tagline}</p>
    @template.parts.searchBox(place = where.label(), centre = where.centre())
    @if(!examples.isEmpty())
      <p class="examples">Try
        @for(String example : examples)
          <a href="${UrlBuilder.to("/search").with("q", example).toString()}" data-afresh>“<bdi>${example}</bdi>”</a>
        @endfor
      </p>
    @endif
    <p class="row"><a class="chip" href="/search?open_now=true">${Icons.icon("clock")}Open now</a><a class="chip" href="/search?sort=rating">${Icons.icon("star")}Best rated</a><a class="chip" href="/search#map">${Icons.icon("map")}Map</a></p>
  </section>
  <div class="wide">
    <nav class="kinds" aria-label="Categories">
      !{tone = 0;}
      @for(String category : v.site().homeCategories())
        <a href="/search?category=${category}"><span class="tone-${tone++ % 8}">${Icons.iconFor(v.categories().lineage(category))}</span>${v.categories().label(category)}</a>
      @endfor
    </nav>
    @if(!centre.isEmpty())
      <div hidden id="top-searches"></div>
      <div hidden id="for-you"></div>
      @template.parts.lazyLoad(href = UrlBuilder.to("/ideas").with(centre).toString(), parts = "#top-searches,#for-you", label = "Top searches and ideas")
    @endif
    @if(!searchAvailable)
      @template.parts.emptyState(iconName = "triangle-alert", title = "Search is not answering", content = @`<p>Pages of places still work. <a href="/">Try again</a> in a moment.</p>`)
    @elseif(topRated.isEmpty())
      @template.parts.emptyState(iconName = "map-pin", title = "There are no places yet", content = @`<p>Add the first one, or load a whole town with <code>./vicinity import</code>.</p><p><a class="button primary" href="/add">Add a place</a></p>`)
    @else
      <div class="row spread"><h2>${topRated.get(0).rating() == null ? "Places" : "Best rated"} <bdi>${where.phrase()}</bdi></h2><a href="/search?sort=rating">See all</a></div>
      <ul class="tiles">
        @for(var place : topRated)
          @template.parts.card(v = v, place = place)
        @endfor
      </ul>
    @endif
    @if(towns.size() > 1)
      <h2>Towns</h2>
      <p class="row">
        @for(TownView town : towns)
          <a class="chip" href="${town.searchHref()}"><bdi>${town.label()}</bdi></a>
        @endfor
      </p>
    @endif
  </div>
`)
