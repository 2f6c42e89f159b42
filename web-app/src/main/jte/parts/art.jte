@import java.util.List
@import org.vicinity.web.visit.Visitor
@import org.vicinity.web.wording.Icons
@import org.vicinity.web.wording.Words
@param Visitor v
@param String id
@param List<String> categories
@param String photo = null
<span class="art ${Words.tone(id)} weave-${Math.floorMod(id.hashCode() / 7, 4)}">
  ${Icons.iconFor(categories.isEmpty() ? categories : v.categories().lineage(categories.get(0)))}
  @if(photo != null)
    <img src="${photo}" alt="" loading="lazy">
  @endif
</span>
