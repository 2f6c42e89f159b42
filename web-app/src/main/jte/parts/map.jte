@import org.vicinity.web.request.VisitorRequest
@param VisitorRequest v
@param String kind
@param String label
@param String points = ""
<div class="map scripted" data-map="${kind}" data-points="${points}" role="group" aria-label="${label}" data-imperial="${v.format().isImperial() ? "true" : null}" data-town="${v.site().town()}" data-tiles="${v.settings().tiles()}" data-credit="${v.settings().tilesCredit()}" data-credit-url="${v.settings().tilesCreditUrl()}"></div>
