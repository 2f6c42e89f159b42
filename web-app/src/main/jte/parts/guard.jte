@import org.vicinity.web.visit.Visitor
@param Visitor v
<input type="hidden" name="csrf" value="${v.csrf()}"><input type="hidden" name="back" value="${v.here()}">
