@import org.vicinity.web.visit.Visitor
@param Visitor v
@template.account.door(v = v, title = "Confirm your address", lead = "One press, and we know that this address is yours.", button = "Confirm it", content = @`
  <input type="hidden" name="token" value="${v.form().text("token")}">
`)
