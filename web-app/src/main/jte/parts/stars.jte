@import org.vicinity.web.wording.Words
@param double rating
<span class="stars halves-${Math.round(rating * 2)}" role="img" aria-label="${Words.rating(rating).replace(".0", "")} out of 5 stars"></span>
