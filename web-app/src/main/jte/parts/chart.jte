@import org.vicinity.web.chart.Chart
@import org.vicinity.web.chart.Tick
@param Chart chart
@param String blank = "Nothing was measured in this time."
<%-- The page links chart.css. --%>
<figure class="chart">
  <figcaption><h3>${chart.title()}</h3></figcaption>
  @if(chart.blank())
    <p class="blank">${blank}</p>
  @else
    <svg class="plot" role="img" aria-label="${chart.description()}">
      @for(Tick tick : chart.valueTicks())
        <line x2="100%" y1="${tick.at()}%" y2="${tick.at()}%"/>
        <text x="-8" y="${tick.at()}%" dy="4" text-anchor="end">${tick.label()}</text>
      @endfor
      @for(Tick tick : chart.timeTicks())
        <line x1="${tick.at()}%" x2="${tick.at()}%" y1="100%" y2="103%"/>
        <text x="${tick.at()}%" y="100%" dy="19" text-anchor="middle">${tick.label()}</text>
      @endfor
      <%-- The legend's first line is drawn last, over the others. --%>
      @for(int i = chart.lines().size() - 1; i >= 0; i--)
        !{Chart.Trace trace = chart.trace(chart.lines().get(i));}
        <g class="${chart.lines().get(i).style()}">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d="${trace.path()}"/></svg>
          @for(Chart.Point dot : trace.dots())<circle cx="${dot.x()}%" cy="${dot.y()}%" r="2.2"/>@endfor
        </g>
      @endfor
      <%-- Their labels stand side by side, since a high peak brings two limits close together. --%>
      !{var limits = chart.limitTicks();}
      @for(Tick limit : limits)
        <g class="limit"><line x2="100%" y1="${limit.at()}%" y2="${limit.at()}%"/><text x="${1 + 80 * limits.indexOf(limit) / limits.size()}%" y="${limit.at()}%" dy="-5">${limit.label()}</text></g>
      @endfor
    </svg>
    <ul class="legend" aria-label="Latest values">
      @for(Chart.Line line : chart.lines())
        <li><svg class="${line.style()}" width="18" height="6" aria-hidden="true"><path d="M1,3H17"/></svg><span class="clipped">${line.name()}</span> <b>${chart.latest(line)}</b></li>
      @endfor
    </ul>
  @endif
</figure>
