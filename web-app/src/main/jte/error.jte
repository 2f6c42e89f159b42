@import org.vicinity.web.visit.Visitor
@import static org.vicinity.web.wording.Icons.icon
@param Visitor v
@param Integer status
!{String title = status == 404 ? "There is nothing here" : status == 403 ? "That is not allowed" : status == 429 ? "A little too fast" : status >= 500 ? "Something went wrong" : "That did not work";}
@template.layout(v = v, title = title, content = @`
  <div class="empty tall">
    <span class="emblem">${icon(status == 404 ? "map-pin-off" : "triangle-alert")}</span>
    <h1>${title}</h1>
    <p>${v.refusal()}</p>
    <p class="row">
      @if(v.posted() || status >= 429)
        <a class="button primary" href="${v.here()}">${v.posted() ? "Go back" : "Try again"}</a>
      @endif
      <a class="button" href="/search">Explore the map</a>
    </p>
  </div>
`)
