@import java.util.List
@import org.vicinity.web.api.SearchResultPage
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.search.SearchResults
@param VisitorRequest v
@param SearchResults page
@param List<SearchResultPage.FacetCount> facets
@for(var facet : facets)
  @template.search.chip(id = "is-" + facet.id(), to = page.refinedTo(facet), on = false, content = @`${v.categories().label(facet.id())} <span class="muted">${page.countOf(facet)}</span>`)
@endfor
