@import org.vicinity.web.api.UrlBuilder
@import org.vicinity.web.request.VisitorRequest
@import static org.vicinity.web.format.Icons.icon
@param VisitorRequest v
@template.account.authForm(v = v, iconName = "user-plus", title = "Join " + v.site().name(), lead = "Tell your neighbours what is good.", button = "Create the account", content = @`
  @template.parts.field(label = "Name", name = "name", value = v.typed("name", ""), autocomplete = "nickname", hint = "Shown with your reviews.", required = true, maxlength = 80)
  @template.parts.field(label = "Email", name = "email", type = "email", value = v.typed("email", ""), autocomplete = "username", hint = "Never shown to others.", required = true)
  @template.parts.field(label = "Password", name = "password", type = "password", autocomplete = "new-password", hint = "At least 8 characters.", required = true, minlength = 8)
  !{var terms = v.findPage("terms");}
  !{var privacy = v.findPage("privacy");}
  @if(terms.isPresent() || privacy.isPresent())
    <%-- These open beside the form, so that the password need not be typed again. --%>
    <p class="credit">
      @if(terms.isPresent())By creating an account, you agree to the <a href="${terms.get().href()}" target="_blank">terms</a>. @endif
      @if(privacy.isPresent())The <a href="${privacy.get().href()}" target="_blank">privacy notice</a> says how your data is used.@endif
    </p>
  @endif
`, footer = @`
  <p>Have an account? <a href="${UrlBuilder.to("/signin").with("next", v.form().page("next", "")).toString()}">Sign in</a></p>
`, aside = @`
  <ul class="pitch" aria-label="With an account">
    <li><span class="avatar big tone-0">${icon("star")}</span><p><b>Review where you go</b>Stars, a few words and your photos.</p></li>
    <li><span class="avatar big tone-2">${icon("map-pin-plus")}</span><p><b>Keep the map right</b>Add a missing place, or fix its hours.</p></li>
    <li><span class="avatar big tone-6">${icon("store")}</span><p><b>Look after your business</b>Claim its page and answer its reviews.</p></li>
    <li><span class="avatar big tone-1">${icon("download")}</span><p><b>Leave when you like</b>Download your data, or delete it all.</p></li>
  </ul>
`)
