@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.site.MarkdownPage
@param VisitorRequest v
@param MarkdownPage page
@template.layout(v = v, title = page.title(), head = @`
  @template.parts.linkPreview(v = v, title = page.title(), description = v.site().tagline(), path = page.href())
`, content = @`
  <article class="narrow document" lang="${page.language().isEmpty() ? null : page.language()}" dir="auto">$unsafe{page.html()}</article>
`)
