@import gg.jte.Content
@import org.vicinity.web.request.VisitorRequest
@import static org.vicinity.web.format.Icons.icon
@param VisitorRequest v
@param String title
@param Content content
@param Content head = null
@param Content searchBox = null
@param String kind = "plain"
@param boolean map = false
!{var branding = v.branding();}
!{var pages = v.pages();}
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="theme-color" content="${v.site().color().hex()}">
  <meta name="application-name" content="${v.site().name()}">
  <title>${title} · ${v.site().name()}</title>
  ${head}
  <link rel="icon" href="${branding.icon().href()}">
  @if(branding.touchIcon() != null)
    <link rel="apple-touch-icon" href="${branding.touchIcon().href()}">
  @endif
  <link rel="manifest" href="${branding.manifest().href()}">
  @if(map)
    <link rel="stylesheet" href="${v.asset("leaflet/leaflet.css")}">
    <link rel="stylesheet" href="${v.asset("map.css")}">
    <script defer src="${v.asset("leaflet/leaflet.js")}"></script>
  @endif
  @for(String sheet : new String[] {"base", "layout", "forms", "places", "reviews", "discovery", "moderation"})
    <link rel="stylesheet" href="${v.asset(sheet + ".css")}">
  @endfor
  @if(branding.theme() != null)
    <link rel="stylesheet" href="${branding.theme().href()}">
  @endif
  <meta name="htmx-config" content="${"{\"allowEval\":false,\"allowScriptTags\":false,\"includeIndicatorStyles\":false,\"attributesToSettle\":[],\"historyCacheSize\":0,\"refreshOnHistoryMiss\":true,\"scrollIntoViewOnBoost\":false,\"timeout\":30000}"}">
  <script defer src="${v.asset("htmx/htmx.min.js")}"></script>
  <script type="module" src="${v.asset("app.js")}"></script>
</head>
<body class="page-${kind}">
<a class="skip" href="#main">Skip to the content</a>
<header class="top">
  <a class="brand" href="/"><img src="${branding.logo().href()}" alt="" width="${branding.logo().widthAt(30)}" height="30"><bdi class="${branding.logo().isWide() ? "spoken" : "clipped"}">${v.site().name()}</bdi></a>
  @if(searchBox != null)
    ${searchBox}
  @elseif(!kind.equals("home") && !kind.equals("door"))
    @template.parts.searchBox()
  @endif
  @template.parts.menu(v = v)
</header>
<div class="toasts" role="status" id="toasts">
  !{var notice = v.isHtmx() ? null : v.takeFlashMessage().orElse(null);}
  @if(notice != null)
    <p class="toast" data-notice="${notice.name()}">${icon("circle-check")}${notice.text(v.site().name())}</p>
  @endif
</div>
<main id="main" tabindex="-1">
  ${content}
</main>
<%-- Pages that fill the window go without a footer, unless it has the operator's pages, such as a legal notice. --%>
@if(!pages.isEmpty() || !(kind.equals("search") || kind.equals("desk")))
  @template.parts.footer(v = v, pages = pages)
@endif
</body>
</html>
