@import org.vicinity.web.insights.DashboardView
@import org.vicinity.web.insights.DashboardMetric
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.DisplayFormat
@param VisitorRequest v
@param DashboardView dashboard
!{var standing = dashboard.figures().standing();}
<section class="panel stack" id="rivals">
  @if(standing == null || standing.places() < 2)
    <div><h2>Standing nearby</h2><p class="muted">How you compare with places like yours.</p></div>
    <p class="vacant">There are too few places of your category nearby to compare with.</p>
  @else
    <div><h2>Standing nearby</h2><p class="muted">${v.categories().label(standing.category())}: ${DisplayFormat.count(standing.places(), "place")} within ${v.format().distance(standing.radiusM())}.</p></div>
    @template.insights.rank(by = "By rating", rank = standing.rankByRating(), places = standing.ratedPlaces(), among = " rated",
      own = dashboard.business().rating() == null ? null : DisplayFormat.rating(dashboard.business().rating()),
      median = standing.medianRating() == null ? null : DisplayFormat.rating(standing.medianRating()))
    @template.insights.rank(by = "By views", rank = standing.rankByViews(), places = standing.places(),
      own = DisplayFormat.number(dashboard.figures().total(DashboardMetric.VIEWS)),
      median = standing.medianViews() == null ? null : DisplayFormat.number(Math.round(standing.medianViews())))
  @endif
</section>
