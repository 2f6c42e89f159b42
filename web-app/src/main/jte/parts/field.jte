@param String label
@param String name
@param String value = null
@param String type = "text"
@param String autocomplete = "off"
@param String hint = null
@param boolean required = false
@param Integer minlength = null
@param Integer maxlength = null
<div class="field">
  <label for="field-${name}">${label}</label>
  <input id="field-${name}" name="${name}" type="${type}" value="${value}" autocomplete="${autocomplete}" required="${required}" minlength="${minlength}" maxlength="${maxlength}" step="${type.equals("number") ? "any" : null}" aria-describedby="${hint == null ? null : "hint-" + name}">
  @if(hint != null)
    <small id="hint-${name}">${hint}</small>
  @endif
</div>
