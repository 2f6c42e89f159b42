package org.vicinity.searchindex.text;

import com.ibm.icu.text.Transliterator;

/** Writes Cyrillic and Greek words in Latin letters. */
final class Romanization {
    private static final String CYRILLIC = "абвгдежзийклмнопрстуфхцчшщъыьэюяієґјљњћђџѕәғқңөұүһ";

    /** BGN/PCGN for Russian. ICU has the same rules, but takes longer over one word than a whole query may. */
    private static final String[] LATIN = ("a,b,v,g,d,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya,"
                    + "i,ye,g,j,lj,nj,c,dj,dz,dz,a,g,q,n,o,u,u,h")
            .split(",", -1);

    private static final String BEFORE_YE = "аеиоуыэюяйъь";

    /** Loaded with the first Greek word. */
    private static final class Greek {
        static final Transliterator LATIN = Transliterator.getInstance("Greek-Latin/UNGEGN");
    }

    private Romanization() {}

    /** The key itself if it has no letter of these scripts. */
    static String of(String key) {
        StringBuilder latin = new StringBuilder();
        boolean greek = false;
        for (int at = 0; at < key.length(); at++) {
            char letter = key.charAt(at);
            int cyrillic = letter < 'а' ? -1 : CYRILLIC.indexOf(letter);
            greek |= letter >= 'α' && letter <= 'ω';
            if (letter == 'е' && (at == 0 || BEFORE_YE.indexOf(key.charAt(at - 1)) >= 0)) {
                latin.append("ye");
            } else if (cyrillic >= 0) {
                latin.append(LATIN[cyrillic]);
            } else {
                latin.append(letter);
            }
        }
        if (greek && key.length() <= TextToken.MAX_WORD_LENGTH) {
            return CharacterFolding.fold(Greek.LATIN.transliterate(latin.toString()));
        }
        return latin.isEmpty() ? key : latin.toString();
    }
}
