package dev.orrery.editor.internal.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.WindowTestBase;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.viewport.ShapesGame;
import dev.orrery.editor.internal.viewport.ShapesGame.Poster;
import dev.orrery.world.AssetPath;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AssetBrowserTest extends WindowTestBase {
  private static final int RED = 0xff0000;
  private static final int BLUE = 0x0000ff;

  private AssetPath sign;
  private JList<?> list;

  @BeforeEach
  void openWithAnImage() throws InterruptedException {
    sign = ShapesGame.writeImage(folder, "art/sign.png", RED);
    open(ShapesGame.project(folder), file);
    list = window.list("assets").target();

    await(() -> rows().contains(sign));
  }

  @Test
  void anImageAndAPrefabAreDraggedIntoTheViewport() throws Exception {
    assertThat(ask(this::rows)).containsSubsequence(TestGame.TOWER, sign);
    dragTo(sign, viewport, new Point(200, 150));
    await(() -> sign.equals(named("sign").require(Poster.class).image));
    assertThat(ask(() -> viewport.pixelOf(named("sign"))).distance(new Point2D.Double(200, 150)))
        .isLessThan(2);
    assertThat(ask(document.history()::undoLabel)).isEqualTo("Place sign.png");

    dragTo(TestGame.TOWER, viewport, new Point(300, 100));
    await(() -> document.roots().size() == 5);
    assertThat(ask(() -> document.prefabOf(document.selection().lead()))).isEqualTo(TestGame.TOWER);
    assertThat(ask(this::selected)).containsExactly("tower 2");
    run(document.history()::undo);
    run(document.history()::undo);
    assertThat(ask(document::isModified)).isFalse();
  }

  @Test
  void aChangedImageReloadsAndAMissingOneIsAProblemUntilItIsBack() throws Exception {
    run(() -> AssetPlacing.place(document, sign, new Point2D.Double(-4, -4)));
    run(
        () ->
            document
                .commands()
                .makePrefab(List.of(named("sign")), new AssetPath("sign.prefab.json")));
    type("asset search", "PREFAB sign");
    await(() -> rows().equals(List.of(new AssetPath("sign.prefab.json"))));
    await(() -> shows(viewport, RED) && shows(list, RED));

    ShapesGame.writeImage(folder, sign.path(), BLUE);
    await(() -> shows(viewport, BLUE) && !shows(viewport, RED) && shows(list, BLUE));

    Files.delete(folder.resolve(sign.path()));
    await(() -> document.notices().list().toString().contains("no such file"));
    ShapesGame.writeImage(folder, sign.path(), RED);
    await(() -> shows(viewport, RED) && document.notices().list().isEmpty());
  }

  @Test
  void aFieldTakesADroppedImageAndRefusesOtherFiles() throws Exception {
    run(() -> document.commands().addComponent(named("cart"), Poster.class));
    select("cart");
    dragTo(TestGame.TOWER, control("Poster.image"), new Point(10, 10));
    awaitText("Poster.image", "");
    dragTo(sign, control("Poster.image"), new Point(10, 10));
    awaitText("Poster.image", sign.path());
    pick("Choose Poster.image", "none");
    awaitText("Poster.image", "");
    pick("Choose Poster.image", "sign");
    awaitText("Poster.image", sign.path());
  }

  @Test
  void aProblemOfAFileGoesWhenNoFieldNamesThatFileAnyMore() throws Exception {
    Files.writeString(folder.resolve("broken.png"), "not an image");
    run(() -> AssetPlacing.place(document, sign, new Point2D.Double()));
    for (String wrong : List.of("broken.png", "missing.png")) {
      type("Poster.image", wrong);
      await(() -> document.notices().list().toString().contains(wrong));
      type("Poster.image", sign.path());
      await(() -> document.notices().list().isEmpty());
    }
  }

  @Test
  void whatIsDroppedIntoAnOpenPrefabGoesUnderItsRoot() throws Exception {
    run(() -> Internals.of(document).prefabs().open(TestGame.TOWER));
    dragTo(sign, viewport, new Point(200, 150));
    assertThat(ask(() -> named("sign").parent())).isSameAs(ask(() -> document.roots().get(0)));
  }

  private List<Object> rows() {
    return IntStream.range(0, list.getModel().getSize())
        .<Object>mapToObj(list.getModel()::getElementAt)
        .toList();
  }

  private void dragTo(AssetPath asset, JComponent target, Point point) {
    int row = ask(() -> rows().indexOf(asset));
    run(() -> list.ensureIndexIsVisible(row));
    Point from = new Point(60, ask(() -> list.indexToLocation(row)).y + 15);
    Point to = ask(() -> SwingUtilities.convertPoint(target, point, list));
    drag(list, from, to.x - from.x, to.y - from.y);
  }

  private static boolean shows(JComponent component, int rgb) {
    int width = component.getWidth();
    BufferedImage image =
        new BufferedImage(width, component.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    component.paint(g);
    g.dispose();
    return Arrays.stream(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
        .anyMatch(pixel -> (pixel & 0xffffff) == rgb);
  }
}
