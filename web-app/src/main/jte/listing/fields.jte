@import java.util.UUID
@import org.vicinity.places.Listing
@import org.vicinity.places.PhoneNumbers
@import org.vicinity.web.listing.ListingForm
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.DisplayFormat
@import static org.vicinity.web.format.Icons.icon
@param VisitorRequest v
@param ListingForm listing
@param String centre = ""
@param boolean adding = false
<input type="hidden" name="once" value="${v.typed("once", UUID.randomUUID().toString())}">
<section class="panel stack">
  <h2>What it is</h2>
  @template.parts.field(label = "Name", name = "name", autocomplete = null, value = listing.get("name"), required = true, maxlength = 255)
  <div class="pair">
    !{int slot = 0;}
    @for(String chosen : listing.categorySlots())
      <div class="field">
        <label for="category-${slot}">${slot == 0 ? "Main category" : "Another category"}</label>
        <select id="category-${slot}" name="category" required="${slot++ == 0 && adding}">
          <option value="">None</option>
          @for(var root : v.categories().roots())
            <optgroup label="${root.label()}">
              @for(var category : v.categories().subtree(root))
                <option value="${category.id()}" selected="${category.id().equals(chosen)}">${category.label()}</option>
              @endfor
            </optgroup>
          @endfor
        </select>
      </div>
    @endfor
  </div>
</section>
<section class="panel stack">
  <h2>Where it is</h2>
  <p class="muted scripted">Click the map or drag the pin. From the keyboard, move the map with the arrows and press Enter.</p>
  @template.parts.map(v = v, kind = "picker", label = "Map to place the pin on", points = centre)
  <div class="pair">
    @template.parts.field(label = "Latitude", name = "lat", type = "number", autocomplete = null, value = listing.get("lat"), required = true)
    @template.parts.field(label = "Longitude", name = "lng", type = "number", autocomplete = null, value = listing.get("lng"), required = true)
  </div>
  @if(adding)
    <div role="status" hx-get="/add/lookalikes" hx-trigger="change from:closest form delay:300ms" hx-include="#field-name,#field-lat,#field-lng,#field-street,#field-phone" hx-params="name,lat,lng,street,phone" hx-swap="innerHTML" hx-sync="this:replace"></div>
  @endif
  @template.parts.field(label = "Street and number", name = "street", autocomplete = null, value = listing.get("street"), maxlength = 300)
  <div class="pair">
    @template.parts.field(label = "Town or city", name = "locality", autocomplete = null, value = listing.get("locality"), maxlength = 200)
    @template.parts.field(label = "Postcode", name = "postcode", autocomplete = null, value = listing.get("postcode"), maxlength = 40)
    @template.parts.field(label = "State or region", name = "region", autocomplete = null, value = listing.get("region"), maxlength = 200)
    @template.parts.field(label = "Country", name = "country", autocomplete = null, value = listing.get("country"), maxlength = 100)
  </div>
</section>
@template.listing.hours(week = listing.week())
<section class="panel stack">
  <h2>Details</h2>
  <div class="pair">
    @template.parts.field(label = "Phone", name = "phone", type = "tel", autocomplete = null, value = listing.get("phone"), hint = "Put ; between several numbers.", maxlength = PhoneNumbers.MAX_LENGTH)
    @template.parts.field(label = "Website", name = "website", autocomplete = null, value = listing.get("website"), maxlength = 2000)
  </div>
  <div class="field">
    <label for="field-description">Description</label>
    <textarea id="field-description" name="description" rows="3" maxlength="${Listing.MAX_DESCRIPTION_LENGTH}" dir="auto" aria-describedby="hint-description">${listing.get("description")}</textarea>
    <small id="hint-description">What the place is and offers, in up to ${DisplayFormat.count(Listing.MAX_DESCRIPTION_LENGTH, "character")}. Opinions belong in a review.</small>
  </div>
  <div class="pair">
    @template.parts.field(label = "Brand", name = "brand", autocomplete = null, value = listing.get("brand"), hint = "The chain that it belongs to, if any.", maxlength = Listing.MAX_NAME_LENGTH)
    <div class="field">
      <label for="field-other_names">Other names</label>
      <textarea id="field-other_names" name="other_names" rows="2" dir="auto" aria-describedby="hint-other_names">${listing.get("other_names")}</textarea>
      <small id="hint-other_names">Short, local or former names, one on each line. Search finds the place by these too.</small>
    </div>
  </div>
  <fieldset class="options">
    <legend>Price</legend>
    <label class="chip"><input type="radio" name="price" value="" checked="${listing.get("price").isEmpty()}">Not known</label>
    @for(int price = 1; price <= 4; price++)
      <label class="chip"><input type="radio" name="price" value="${price}" checked="${listing.get("price").equals("" + price)}">${v.format().price(price)}</label>
    @endfor
  </fieldset>
  <fieldset>
    <legend>Features</legend>
    <div class="answers">
      @for(var attribute : listing.shownAttributes())
        @template.listing.attribute(listing = listing, attribute = attribute)
      @endfor
    </div>
    @if(!listing.foldedAttributes().isEmpty())
      <details class="more-answers">
        <summary class="minor">${icon("chevron-right")}${DisplayFormat.count(listing.foldedAttributes().size(), "more feature")}</summary>
        <div class="answers">
          @for(var attribute : listing.foldedAttributes())
            @template.listing.attribute(listing = listing, attribute = attribute)
          @endfor
        </div>
      </details>
    @endif
  </fieldset>
  @if(!adding)
    <fieldset class="options">
      <legend>Is it still in business?</legend>
      @for(String[] state : new String[][] {{"", "Yes"}, {"temporarily", "Closed for now"}, {"permanently", "Closed for good"}})
        <label class="chip"><input type="radio" name="closed" value="${state[0]}" checked="${listing.get("closed").equals(state[0])}">${state[1]}</label>
      @endfor
    </fieldset>
  @endif
</section>
