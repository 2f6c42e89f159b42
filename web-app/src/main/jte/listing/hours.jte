@import java.time.DayOfWeek
@import java.util.List
@import org.vicinity.web.listing.Week
@import org.vicinity.web.wording.Opening
@import static org.vicinity.web.wording.Icons.icon
@param Week week
<section class="panel stack" id="hours">
  <h2>Opening hours</h2>
  @if(!week.exact())
    <input type="hidden" name="inexact" value="yes">
    <p class="note">These hours have rules that this form cannot show, so it shows the coming week. They stay as they are unless you change something here, which replaces them.</p>
  @endif
  <p class="muted">A closing time before the opening time is on the next morning. If you do not know the hours, leave every day closed.</p>
  <div class="week">
    @for(int i = 0; i < 7; i++)
      !{Week.Day day = week.days().get(i);}
      !{String name = Opening.weekday(DayOfWeek.of(i + 1));}
      <div class="day">
        <label for="mode-${i}">${name}</label>
        <select id="mode-${i}" name="mode-${i}">
          <option value="CLOSED" selected="${day.mode() == Week.Mode.CLOSED}">Closed</option>
          <option value="OPEN" selected="${day.mode() == Week.Mode.OPEN}">Open</option>
          <option value="ALWAYS" selected="${day.mode() == Week.Mode.ALWAYS}">24 hours</option>
        </select>
        <div class="ranges">
          @for(int n = 0; n < day.slots().size(); n++)
            !{Week.Range range = day.slots().get(n);}
            !{String again = n == 0 ? "" : " (" + (n + 1) + ")";}
            <p class="range${n > 0 && range.from().isEmpty() ? " spare" : ""}">
              <input type="time" name="from-${i}" value="${range.from()}" aria-label="${name} opens${again}">
              <span aria-hidden="true">–</span>
              <input type="time" name="to-${i}" value="${range.to()}" aria-label="${name} closes${again}">
              <button class="minor scripted" type="button" data-hours="${n == 0 ? "add" : "remove"}" aria-label="${n == 0 ? "Add hours on " : "Remove these hours on "}${name}" title="${n == 0 ? "Add hours" : "Remove"}">${icon(n == 0 ? "plus" : "x")}</button>
            </p>
          @endfor
        </div>
      </div>
    @endfor
  </div>
  <p class="scripted"><button class="button small" type="button" data-hours="copy">${icon("copy")}Copy Monday to every day</button></p>
  !{List<String> rules = week.special().isEmpty() ? List.of() : List.of(week.special().split("; "));}
  <div>
    @for(String rule : rules)
      <label class="check"><input type="checkbox" name="special" value="${rule}" checked>${rule.equals("PH off") ? "Closed on public holidays" : rule.replace("PH", "Public holidays:").replace("SH", "School holidays:").replace(" off", " closed")}</label>
    @endfor
    @if(!week.special().contains("PH"))
      <label class="check"><input type="checkbox" name="special" value="PH off">Closed on public holidays</label>
    @endif
  </div>
</section>
