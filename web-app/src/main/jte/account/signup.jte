@import org.vicinity.web.api.Link
@import org.vicinity.web.visit.Visitor
@param Visitor v
@template.account.door(v = v, title = "Join Vicinity", lead = "Tell your neighbours what is good.", button = "Create the account", content = @`
  @template.parts.field(label = "Name", name = "name", value = v.typed("name", ""), autocomplete = "nickname", hint = "Shown with your reviews.", required = true, maxlength = 80)
  @template.parts.field(label = "Email", name = "email", type = "email", value = v.typed("email", ""), autocomplete = "username", hint = "Never shown to others.", required = true)
  @template.parts.field(label = "Password", name = "password", type = "password", autocomplete = "new-password", hint = "At least 8 characters.", required = true, minlength = 8)
`, after = @`
  <p>Have an account? <a href="${Link.to("/signin").with("next", v.form().page("next", "")).toString()}">Sign in</a></p>
`)
