@import java.time.DayOfWeek
@import java.time.LocalDate
@import org.vicinity.web.insights.Dashboard
@import org.vicinity.web.insights.MissedWeek
@import org.vicinity.web.wording.Opening
@import org.vicinity.web.wording.Words
@import static org.vicinity.web.wording.Icons.icon
@param Dashboard board
@param LocalDate today
!{var week = board.missed();}
!{boolean cutShort = board.period().from().isBefore(today.minusDays(MissedWeek.DAYS_KEPT));}
!{String editHours = board.business().href() + "/edit#hours";}
<section class="panel stack" id="missed">
  <div><h2>Missed demand</h2><p class="muted">Searches nearby for somewhere open, which you would have matched had you been open.@if(cutShort) <strong>Only the last ${MissedWeek.DAYS_KEPT} days are kept.</strong>@endif</p></div>
  @if(week.total() > 0)
    <div class="pair">
      <div>
        <table class="heat" aria-label="Missed searches by hour of the week">
          <thead><tr><td></td>@for(int hour = 0; hour < 24; hour++)<th scope="col"><span class="${hour % 3 == 0 ? null : "spoken"}">${hour < 10 ? "0" : ""}${hour}</span></th>@endfor</tr></thead>
          <tbody>
            @for(DayOfWeek day : DayOfWeek.values())
              <tr>
                <th scope="row">${Opening.weekday(day).substring(0, 3)}</th>
                @for(int hour = 0; hour < 24; hour++)
                  !{long searches = week.at(day, hour);}
                  <td class="heat-${week.shade(searches)}" title="${MissedWeek.words(day, hour)}: ${searches}"><span class="spoken">${searches}</span></td>
                @endfor
              </tr>
            @endfor
          </tbody>
        </table>
        <p class="shades" aria-hidden="true">Fewer @for(int shade = 0; shade <= MissedWeek.SHADES; shade++)<i class="heat-${shade}"></i>@endfor More</p>
      </div>
      <div class="worst">
        <p><b>${Words.number(week.total())}</b> ${week.total() == 1 ? "search" : "searches"} missed, most of all on</p>
        <ol>
          @for(var hour : week.worst())
            <li><span>${MissedWeek.words(hour.day(), hour.hour())}</span><strong>${Words.number(hour.searches())}</strong></li>
          @endfor
        </ol>
        <a class="button small" href="${editHours}">${icon("clock")}Change your hours</a>
      </div>
    </div>
  @elseif(board.business().hours() == null)
    <p class="vacant"><span>This needs your opening hours. <a href="${editHours}">Add them</a></span></p>
  @else
    <p class="vacant">${cutShort ? "No missed searches are on record for these days." : "No missed searches were counted on these days."}</p>
  @endif
</section>
