@import java.time.LocalDate
@import org.vicinity.web.insights.DashboardView
@import org.vicinity.web.insights.DatePeriod
@import org.vicinity.web.request.VisitorRequest
@import static org.vicinity.web.format.Icons.icon
@param VisitorRequest v
@param DashboardView dashboard
@param LocalDate today
!{var business = dashboard.business();}
!{var period = dashboard.period();}
@template.layout(v = v, title = "Insights for " + business.name(), kind = "insights", head = @`
  <link rel="stylesheet" href="${v.asset("chart.css")}">
  <link rel="stylesheet" href="${v.asset("insights.css")}">
`, content = @`
  <div class="wide board" id="board" hx-target="#board" hx-select="#board" hx-swap="outerHTML" hx-sync="#board:replace">
    @template.parts.backLink(href = "/owner", label = "My businesses")
    <header class="subject">
      @template.parts.thumbnail(v = v, id = business.id(), categories = business.categories(), photo = business.photos().isEmpty() ? null : business.photos().get(0).thumbUrl())
      <div>
        <h1><a class="plain" href="${business.href()}"><bdi>${business.name()}</bdi></a></h1>
        <p class="muted">Insights for ${period.format()}@if(business.generated()) <span class="badge">Generated demo data</span>@endif</p>
      </div>
      <a class="button small" href="${dashboard.csvHref()}">${icon("download")}<span class="wide-label">Download CSV</span></a>
    </header>
    <div class="row spread period">
      <nav class="switch" aria-label="Range" hx-boost="true">
        @for(int days : DatePeriod.PRESETS)
          <a id="days-${days}" href="${dashboard.presetHref(days)}" aria-current="${period.days() == days && period.to().equals(today) ? "true" : null}">${days == 365 ? "1 year" : days + " days"}</a>
        @endfor
      </nav>
      <form action="${business.href()}/insights">
        <input type="hidden" name="show" value="${dashboard.shown().id()}">
        <input type="date" name="from" aria-label="From" value="${period.from().toString()}" max="${today.toString()}" required>
        <span class="muted wide-only" aria-hidden="true">to</span>
        <input type="date" name="to" aria-label="To" value="${period.to().toString()}" max="${today.toString()}" required>
        <button class="button small">Show</button>
      </form>
    </div>
    <p class="refusal" role="alert">${v.errorMessage()}</p>
    @if(!v.site().countVisits())
      <p class="note">This site does not count visits, so its views, clicks and searches are not in these figures.</p>
    @endif
    @template.insights.activity(dashboard = dashboard)
    <div class="pair">
      @template.insights.searches(dashboard = dashboard)
      @template.insights.ranking(v = v, dashboard = dashboard)
    </div>
    @template.insights.reviews(dashboard = dashboard)
    @template.insights.missedDemand(dashboard = dashboard, today = today)
    <p class="credit">Days and hours are those of ${business.timezone().getId().replace('_', ' ')}. Today counts as far as it has got, and new activity shows within a minute. Your own visits to the page are not counted while you are signed in.</p>
  </div>
`)
