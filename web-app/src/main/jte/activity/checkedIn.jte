@import org.vicinity.web.visit.Visitor
@import static org.vicinity.web.wording.Icons.icon
@param Visitor v
<p role="status" tabindex="-1" autofocus>${icon("circle-check")}You are checked in</p>
<a href="/me/check-ins">My check-ins</a>
