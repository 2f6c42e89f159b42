@import org.vicinity.places.PhoneNumbers
@import org.vicinity.web.api.BusinessView
@import org.vicinity.web.api.UrlBuilder
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.OpeningLabel
@import org.vicinity.web.format.DisplayFormat
@import static org.vicinity.web.format.Icons.icon
@param VisitorRequest v
@param BusinessView business
@param String point
@param boolean owner
<div class="details">
  @if(!owner && !business.status().equals("closed"))
    @template.activity.checkIn(v = v, business = business)
  @endif
  <section class="panel flush" aria-label="Address and contact">
    @template.parts.map(v = v, kind = "place", label = "Map of " + business.name(), points = point)
    !{boolean countsClicks = !owner && v.site().countVisits();}
    <ul class="contacts" data-clicks="${countsClicks ? business.href() + "/clicks" : null}" data-csrf="${countsClicks ? v.csrf() : null}">
      <li>${icon("map-pin")}<span><bdi>${business.address().full().isEmpty() ? point.replace(",", ", ") : business.address().full()}</bdi></span></li>
      <li>${icon("navigation")}<a data-kind="directions" rel="nofollow noopener" href="${UrlBuilder.to("https://www.openstreetmap.org/directions").with("route", ";" + point).toString()}">Get directions</a></li>
      @for(String number : business.phones())
        <li>${icon("phone")}<a data-kind="call" href="${PhoneNumbers.uri(number)}"><bdi>${number}</bdi></a></li>
      @endfor
      @if(business.phones().isEmpty() && business.phone() != null)
        <li>${icon("phone")}<span><bdi>${business.phone()}</bdi></span></li>
      @endif
      @if(business.website() != null)
        <li>${icon("globe")}<a class="clipped" data-kind="website" rel="nofollow ugc noopener" href="${business.website()}">${DisplayFormat.site(business.website())}</a></li>
      @endif
    </ul>
  </section>
  <section class="panel">
    <h2>Opening hours</h2>
    @if(business.hours() == null)
      <p class="muted">Nobody has added them yet. <a rel="nofollow" href="${business.href()}/edit#hours">Add the hours</a></p>
    @else
      <table class="hours">
        @for(var day : business.hours().days())
          <tr class="${day.date().equals(v.now().atZone(business.timezone()).toLocalDate()) ? "today" : null}">
            <th scope="row">${OpeningLabel.weekday(day.date().getDayOfWeek())} <small>${day.date().getDayOfMonth()}</small></th>
            <td>
              @for(var shift : day.intervals())
                <span>${OpeningLabel.shift(shift, business.timezone())}</span>
              @endfor
              @if(day.isClosed())
                <span class="muted">Closed</span>
              @elseif(day.intervals().isEmpty() && day.note() == null)
                <span class="muted">Not known</span>
              @endif
              @if(day.note() != null)
                <span class="${day.intervals().isEmpty() ? null : "muted"}"><bdi>${day.note()}</bdi></span>
              @endif
            </td>
          </tr>
        @endfor
      </table>
    @endif
  </section>
  <section class="upkeep" aria-label="About this listing">
    <a rel="nofollow" href="${business.href()}/edit">${icon("pencil")}${owner || v.isModerator() ? "Edit this listing" : "Suggest a fix"}</a>
    @if(!owner)
      <a rel="nofollow" href="${business.href()}/claim">${icon("badge-check")}Claim this business</a>
    @endif
    @if(v.isModerator())
      <a href="/moderate/duplicates/${business.id()}">${icon("merge")}Find duplicates</a>
    @endif
    @if(business.generated())
      <p class="credit">This place and its reviews are generated, as part of the demo town.</p>
    @elseif(business.attribution() != null)
      <p class="credit">Data: @if(business.fromOpenStreetMap())<a href="https://www.openstreetmap.org/copyright">${business.attribution()}</a>@else${business.attribution()}@endif</p>
    @endif
  </section>
</div>
