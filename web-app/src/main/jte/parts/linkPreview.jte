@import org.vicinity.web.request.VisitorRequest
@param VisitorRequest v
@param String title
@param String description
@param String path
@param String image = null
<link rel="canonical" href="${v.settings().publicUrl() + path}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="${v.site().name()}">
<meta property="og:title" content="${title}">
@if(!description.isEmpty())
  <meta name="description" content="${description}">
  <meta property="og:description" content="${description}">
@endif
<meta property="og:url" content="${v.settings().publicUrl() + path}">
<meta name="twitter:card" content="summary_large_image">
<meta property="og:image" content="${image == null ? v.settings().publicUrl() + v.branding().preview().href() : image}">
