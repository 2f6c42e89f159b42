@import static org.vicinity.web.format.Icons.icon
@param String q = ""
@param String near = ""
@param String place = "Town, street, postcode"
@param String centre = ""
<form class="finder" id="finder" role="search" action="/search" data-centre="${centre}">
  <div class="what">
    <input name="q" value="${q}" type="search" aria-label="What are you looking for?" placeholder="Food, shops…" autocomplete="off" maxlength="255">
  </div>
  <div class="where">
    ${icon("map-pin")}
    <input name="near" value="${near}" aria-label="Where?" placeholder="${place}" autocomplete="off" maxlength="200">
    <button class="locate scripted" type="button" aria-label="Search near me" title="Near me">${icon("locate-fixed")}</button>
  </div>
  <button class="go" aria-label="Search">${icon("search")}</button>
  <template>${icon("search")}${icon("tag")}${icon("store")}${icon("map-pin")}${icon("trending-up")}${icon("locate-fixed")}${icon("building-2")}${icon("house")}${icon("signpost")}${icon("mail")}${icon("landmark")}</template>
</form>
