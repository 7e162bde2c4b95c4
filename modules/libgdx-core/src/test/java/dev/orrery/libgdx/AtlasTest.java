package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.Area;
import dev.orrery.draw.Region;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.libgdx.SpriteRig.Shown;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AtlasTest {
  @TempDir Path folder;
  private SpriteRig rig;

  @AfterEach
  void close() {
    rig.close();
  }

  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;
  private static final int BLUE = 0xff0000ff;
  private static final int WHITE = 0xffffffff;
  private static final int BLACK = 0xff000000;
  private static final AssetPath ATLAS = new AssetPath("hero.atlas");
  private static final AssetPath PAGE = new AssetPath("page.png");

  @BeforeEach
  void open() throws IOException {
    rig = new SpriteRig(folder, binder -> {});
    rig.writeImage("page.png", 2, RED, GREEN, BLUE, WHITE);
    rig.draw.view().setSize(2, 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "page.png\nsize:2,2\nrún\nindex:10\nbounds:1,0,1,1\nrún\nindex:2\nbounds:0,1,1,1\n",
        "page.png \nsize:2,2 \nrún\t\nindex:10 \nbounds:1,0,1,1 \nrún \nindex:2\nbounds:0,1,1,1 \n",
        "\uFEFFpage.png\r\nsize:2,2\r\nrún\r\nindex:10\r\nbounds:1,0,1,1\r\nrún\r\nindex:2\r\nbounds:0,1,1,1",
        """

        page.png
        size: 2, 2
        format: RGBA8888
        filter: Nearest, Nearest
        repeat: none
        rún
          rotate: false
          xy: 1, 0
          size: 1, 1
          orig: 1, 1
          offset: 0, 0
          index: 10
        rún
          rotate: false
          xy: 0, 1
          size: 1, 1
          orig: 1, 1
          offset: 0, 0
          index: 2
        """
      })
  void framesAreCountedInTheOrderOfTheirIndices(String atlas) throws IOException {
    Sprite sprite = show(atlas, "rún");
    assertThat(quarters()).containsOnly(BLUE);

    sprite.frame = 1;

    assertThat(quarters()).containsOnly(GREEN);
  }

  @Test
  void aRegionThatWasTurnedAndTrimmedIsPutBack() throws IOException {
    // The packer turns anticlockwise: a row of blue and red became the page's left column.
    Sprite sprite =
        show("page.png\nsize:2,2\nhat\nbounds:0,0,2,1\noffsets:0,1,2,2\nrotate:true\n", "hat");
    assertThat(quarters()).containsExactly(BLUE, RED, BLACK, BLACK);

    sprite.flipX = true;
    sprite.flipY = true;

    assertThat(quarters()).containsExactly(BLACK, BLACK, RED, BLUE);
  }

  @Test
  void pixelsPerUnitSizesASpriteByItsUntrimmedFrame() throws IOException {
    Sprite sprite = show("page.png\nsize:2,2\nhat\nbounds:0,0,2,2\noffsets:6,0,8,4\n", "hat");
    sprite.pixelsPerUnit = 2;
    rig.draw.setTrackingOwners(true);
    rig.world.present(0, 1);

    assertThat(rig.draw.drawnAreas()).containsEntry(sprite.owner(), new Area(1, -1, 2, 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          page.png;size:2,2;cap;bounds:0,0,1,1 | There is no region "hat". Choose one of [cap].
          page.png;size:2,2;hat;bounds:0,x,1,1 | Line 4 is not in TexturePacker's format
          page.png;pma:true;hat;bounds:0,0,1,1 | premultiplyAlpha off
          page.png;size:2,2;hat;bounds:0,0,0,1 | "hat" has no size
          page.png;size:2,2;hat;bounds:1,1,2,2 | A region lies outside the image
          gone.png;size:2,2;hat;bounds:0,0,1,1 | gone.png: There is no such file
          ;                                    | It has no regions
          """)
  void aBadAtlasIsMagentaAndAProblem(String lines, String problem) throws IOException {
    show(lines.replace(';', '\n'), "hat");

    assertThat(quarters()).containsOnly(0xffff00ff);
    assertThat(rig.assets.problems()).singleElement().asString().contains(problem);
  }

  @Test
  void pagesAreLoadedAheadAndReleasedWithTheirAtlas() throws IOException {
    show("page.png\nsize:2,2\nhat\nbounds:0,0,1,1\n", "hat");

    rig.assets.load(ATLAS);
    Files.delete(folder.resolve(PAGE.path()));
    assertThat(quarters()).containsOnly(RED);

    rig.assets.release(ATLAS);
    assertThat(rig.assets.used()).isEmpty();
  }

  @Test
  void theCellsOfAPlainSheetGoAcrossAndThenDown() {
    Sprite sprite = rig.sprite("page.png");
    sprite.region = new Region(0, 0, 1, 1);
    sprite.frame = 2;
    rig.steps(1);
    assertThat(rig.shown()).containsExactly(new Shown("page.png", new Region(0, 1, 1, 1)));

    sprite.frame = 4;

    assertThat(rig.shown()).isEmpty();
    assertThat(rig.assets.problems()).singleElement().asString().contains("no frame 4");
  }

  @Test
  void anAtlasInAnotherEncodingIsAProblem() throws IOException {
    Files.writeString(
        folder.resolve(ATLAS.path()), "page.png\nrún\nbounds:0,0,1,1", StandardCharsets.ISO_8859_1);

    rig.assets.load(ATLAS);

    assertThat(rig.assets.problems()).singleElement().asString().contains("Save it as UTF-8");
  }

  private Sprite show(String atlas, String region) throws IOException {
    Files.writeString(folder.resolve(ATLAS.path()), atlas);
    Sprite sprite = rig.sprite(ATLAS.path());
    sprite.regionName = region;
    sprite.width = 2;
    sprite.height = 2;
    rig.steps(1);
    return sprite;
  }

  private int[] quarters() {
    rig.world.present(0, 1);
    return new Java2dRenderer().toImage(rig.draw, 2, 2).getRGB(0, 0, 2, 2, null, 0, 2);
  }
}
