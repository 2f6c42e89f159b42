@import org.vicinity.places.Attribute
@import org.vicinity.web.listing.ListingForm
@param ListingForm listing
@param Attribute attribute
<div class="answer" role="radiogroup" aria-labelledby="attribute-${attribute.id()}">
  <span id="attribute-${attribute.id()}">${attribute.label()}</span>
  <span class="joined">
    @for(String[] choice : new String[][] {{"yes", "Yes"}, {"no", "No"}, {"", "Unknown"}})
      <label class="chip"><input type="radio" name="${ListingForm.fieldFor(attribute)}" value="${choice[0]}" checked="${listing.get(ListingForm.fieldFor(attribute)).equals(choice[0])}">${choice[1]}</label>
    @endfor
  </span>
</div>
