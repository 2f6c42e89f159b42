package org.vicinity.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.site.InvalidFileException;

class SiteImageTest {
    private static final String ROOT =
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:x='http://www.w3.org/1999/xlink' viewBox='0 0 9 9'>";

    @Test
    void anEditorsSvgIsAccepted() {
        SiteImage logo = SiteImage.parse("logo.svg", """
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "no-such-file.dtd">
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="120px" height="40px"
                     xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" inkscape:export-filename="C:\\logo.png">
                  <inkscape:grid only="editors"/>
                  <style><![CDATA[ .a { fill: url( "#fade"); } ]]></style>
                  <linearGradient id="fade"><stop offset="0" stop-color="#c00"/></linearGradient>
                  <path id="p" class="a" d="M0 0h9v9z" style="clip-path: url(#c)"/><use xlink:href="#p"/>
                  <image href="data:image/png;base64,AAAA"/>
                </svg>""".getBytes(UTF_8));

        assertThat(logo.widthAt(30)).isEqualTo(90);
        assertThat(logo.isWide()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <script>alert(1)</script>                                         | <script> is not allowed
            <h:script xmlns:h='http://www.w3.org/1999/xhtml'/>                | <h:script> is not allowed
            <metadata><script/></metadata>                                    | <script> is not allowed
            <foreignObject/>                                                  | <foreignObject> is not allowed
            <a href='#x'/>                                                    | <a> is not allowed
            <set attributeName='href' to='javascript:alert(1)'/>              | <set> is not allowed
            <g onload='alert(1)'/>                                            | onload is not allowed
            <g xml:base='https://other.example/'/>                            | xml:base is not allowed
            <image x:href='https://other.example/a.png'/>                     | outside the file
            <use href='data:image/svg+xml,x#a'/>                              | outside the file
            <g fill='URL(//other.example/a#b)'/>                              | could load something
            <g style='fill: \\75rl(//other.example)'/>                        | could load something
            <style>@im<!-- -->port 'https://other.example/a.css';</style>     | could load something
            <style>g { mask: image-set('//other.example/a' 1x) }</style>      | could load something
            <style>@im<g>x</g>port 'a.css';</style>                           | <g> is not allowed
            <?xml-stylesheet href='https://other.example/a.css'?>             | <?xml-stylesheet?> is not allowed
            <g></p>                                                           | not valid XML
            """)
    void anSvgThatCouldRunOrLoadAnythingIsRefusedAtItsLine(String markup, String reason) {
        assertThat(refusalOf("logo.svg", (ROOT + "\n" + markup + "\n</svg>").getBytes(UTF_8)))
                .startsWith("logo.svg, line 2: ")
                .contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"<!ENTITY a 'b'>", "<!ENTITY a SYSTEM 'no-such-file'>", "<!ATTLIST svg onload CDATA 'alert(1)'>"
            })
    void aDoctypeMayDeclareNothing(String declaration) {
        assertThat(refusalOf("logo.svg", ("<!DOCTYPE svg [" + declaration + "]>" + ROOT + "</svg>").getBytes(UTF_8)))
                .contains("may not declare");
    }

    @ParameterizedTest
    @CsvSource({"'', not valid XML", "<html/>, first element", "<svg xmlns='http://www.w3.org/2000/svg'/>, viewBox"})
    void anSvgMustBeOneAndHaveASize(String text, String reason) {
        assertThat(refusalOf("logo.svg", text.getBytes(UTF_8))).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg"})
    void aRasterImageMustBeWholeAndOfItsNamesKind(String format) throws IOException {
        String name = "a." + format;
        byte[] whole = raster(format, 1600, 900);

        assertThat(SiteImage.parse(name, whole).widthAt(900)).isEqualTo(1600);
        assertThat(refusalOf(name, Arrays.copyOf(whole, whole.length / 2))).contains("not a complete");
        assertThat(refusalOf(name, (ROOT + "</svg>").getBytes(UTF_8))).contains("not a complete");
        assertThat(refusalOf(name, raster(format, 5000, 1))).contains("more than 4096 pixels");
    }

    static byte[] raster(String format, int width, int height) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), format, out);
        return out.toByteArray();
    }

    private static String refusalOf(String name, byte[] content) {
        return catchThrowableOfType(InvalidFileException.class, () -> SiteImage.parse(name, content))
                .describe(name);
    }
}
