@import static org.vicinity.web.wording.Icons.icon
@param String href
@param String label
<a class="crumb" href="${href}">${icon("chevron-left")}<bdi>${label}</bdi></a>
