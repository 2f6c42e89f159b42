@import java.util.List
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.site.MarkdownPage
@param VisitorRequest v
@param List<MarkdownPage> pages
<footer class="bottom">
  @if(v.site().hasOwnName() || !v.site().tagline().isEmpty())
    <p><strong><bdi>${v.site().name()}</bdi></strong>@if(!v.site().tagline().isEmpty()) · <bdi>${v.site().tagline()}</bdi>@endif</p>
  @else
    <p><strong>Vicinity</strong> is open software for finding and reviewing local businesses.</p>
  @endif
  <nav aria-label="More">
    <a href="/search">Explore the map</a><a href="/add">Add a place</a><a href="/owner">For owners</a><a href="/docs">API</a>
    @for(MarkdownPage page : pages)
      <a href="${page.href()}" lang="${page.language().isEmpty() ? null : page.language()}"><bdi>${page.title()}</bdi></a>
    @endfor
  </nav>
</footer>
