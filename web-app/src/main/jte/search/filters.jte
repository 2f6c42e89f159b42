@import java.util.List
@import org.vicinity.places.Attribute
@import org.vicinity.web.search.AttributeGroup
@import org.vicinity.web.search.SearchResults
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.Icons
@import org.vicinity.web.format.DisplayFormat
@import static org.vicinity.web.format.Icons.icon
@param VisitorRequest v
@param SearchResults page
!{var search = page.search();}
!{var refinements = page.refinements(v.categories());}
!{int refinementsInRow = Math.min(3, refinements.size());}
<nav class="filters" aria-label="Filters" hx-boost="true">
  <div class="chips">
    <button class="chip" id="more-filters" popovertarget="all-filters">${icon("sliders-horizontal")}Filters</button>
    @template.search.chip(id = "open", to = search.toggled("open_now", "true"), on = search.has("open_now", "true"), content = @`${icon("clock")}Open now`)
    !{boolean rated = !search.get("min_rating").isEmpty();}
    @template.search.chip(id = "rating", to = search.with("min_rating", rated ? "" : "4"), on = rated, content = @`${icon("star")}${rated ? search.get("min_rating") : "4"}+ stars`)
    <span class="joined">
      @for(int price = 1; price <= 4; price++)
        !{String priceLabel = v.format().price(price);}
        @template.search.chip(id = "price-" + price, to = search.toggled("price", "" + price), on = search.has("price", "" + price), label = priceLabel + ", price " + price + " of 4", content = @`${priceLabel}`)
      @endfor
    </span>
    @for(String attribute : search.list("attributes"))
      @template.search.chip(id = attribute, to = search.toggled("attributes", attribute), on = true, content = @`${Icons.iconFor(List.of(attribute))}${DisplayFormat.attribute(attribute)}${icon("x")}`)
    @endfor
  </div>
  <div class="chips kinds-of">
    @for(String category : search.list("category"))
      @template.search.chip(id = "is-" + category, to = search.toggled("category", category).withoutRadius(), on = true, content = @`${v.categories().label(category)}${icon("x")}`)
    @endfor
    @template.search.refinements(v = v, page = page, facets = refinements.subList(0, refinementsInRow))
  </div>
  <div class="all-filters" id="all-filters" popover role="dialog" aria-labelledby="all-filters-title">
    <header class="row spread">
      <h2 id="all-filters-title">Filters</h2>
      <button class="chip" popovertarget="all-filters" popovertargetaction="hide">${icon("x")}Close</button>
    </header>
    @if(refinements.size() > refinementsInRow)
      <h3>More categories</h3>
      <p class="row">@template.search.refinements(v = v, page = page, facets = refinements.subList(refinementsInRow, refinements.size()))</p>
    @endif
    @for(AttributeGroup group : AttributeGroup.ALL)
      <h3>${group.heading()}</h3>
      <p class="row">
        @for(Attribute attribute : group.attributes())
          !{boolean on = search.has("attributes", attribute.id());}
          <%-- A chosen attribute's chip above takes this one's id, and with it the focus. --%>
          @template.search.chip(id = (on ? "chosen-" : "") + attribute.id(), to = search.toggled("attributes", attribute.id()), on = on, content = @`${Icons.iconFor(List.of(attribute.id()))}${attribute.label()}`)
        @endfor
      </p>
    @endfor
  </div>
</nav>
