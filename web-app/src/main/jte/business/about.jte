@import java.util.List
@import org.vicinity.web.api.BusinessView
@import org.vicinity.web.format.DisplayFormat
@import org.vicinity.web.format.Icons
@param BusinessView business
@if(business.description() != null || business.brand() != null || !business.aliases().isEmpty())
  <section class="overview">
    <h2>About</h2>
    @if(business.description() != null)
      <p class="prose" dir="auto">${business.description()}</p>
    @endif
    @if(business.brand() != null)
      <p><span class="muted">Brand:</span> <bdi>${business.brand()}</bdi></p>
    @endif
    @if(!business.aliases().isEmpty())
      <p><span class="muted">Also or formerly known as:</span>
        @for(int i = 0; i < business.aliases().size(); i++)${i == 0 ? "" : " · "}<bdi>${business.aliases().get(i)}</bdi>@endfor
      </p>
    @endif
  </section>
@endif
@if(!business.attributes().isEmpty() || !business.absentAttributes().isEmpty())
  <section>
    <h2>Good to know</h2>
    <ul class="features">
      @for(String attribute : business.attributes())
        <li>${Icons.iconFor(List.of(attribute))}${DisplayFormat.attribute(attribute)}</li>
      @endfor
      @for(String attribute : business.notableAbsences())
        <li class="absent">${Icons.icon("x")}${DisplayFormat.attribute(attribute)}: no</li>
      @endfor
    </ul>
  </section>
@endif
