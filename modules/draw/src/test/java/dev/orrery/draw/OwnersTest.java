package dev.orrery.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnersTest {
  private final World world = WorldFactory.of(new DrawModule()).create(RunMode.EDITOR);
  private final DrawList list = world.resource(DrawList.class);
  private final GameObject wall = world.createObject("wall");
  private final GameObject ghost = world.createObject("ghost");

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void aClickFindsTheTopmostFirstAndPassesThroughTransparentPixels(@TempDir Path folder)
      throws IOException {
    BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(1, 0, 0xffffffff);
    ImageIO.write(image, "png", folder.resolve("ghost.png").toFile());
    list.setTrackingOwners(true);
    list.pen()
        .owner(ghost)
        .layer(1)
        .image(new AssetPath(folder + "/ghost.png"), Region.WHOLE, -2, -2, 4, 4);
    list.pen().owner(wall).paint((pen, visible) -> pen.fillRectangle(-5, -5, 10, 10));
    list.pen().layer(2).fillCircle(0, 0, 20);
    world.update(0);

    assertThat(objectsAt(1, 0)).containsExactly(ghost, wall);
    assertThat(objectsAt(-1, 0)).containsExactly(wall);
    assertThat(objectsAt(8, 0)).isEmpty();
  }

  @Test
  void anOutlineIsFoundNearItsLineAndNotInside() {
    list.setTrackingOwners(true);
    list.pen().owner(wall).rectangle(-5, -5, 10, 10);
    world.update(0);

    assertThat(objectsAt(-5.2f, 0)).containsExactly(wall);
    assertThat(objectsAt(0, 0)).isEmpty();
  }

  @Test
  void areasIncludeWhatIsOutOfSightButNotTheScreen() {
    list.setTrackingOwners(true);
    wall.transform().setPosition(1000, 0);
    list.pen().at(wall, 1).line(0, 0, 4, 1).fillCircle(0, 0, 2);
    list.screenPen(Anchor.CENTER).owner(wall).dot(0, 0);
    list.pen().owner(ghost).paint((pen, visible) -> pen.dot(0, 0), new Area(1, 2, 3, 4));
    world.update(0);

    assertThat(list.drawnAreas())
        .hasSize(2)
        .containsEntry(wall, new Area(998, -2, 1004, 2))
        .containsEntry(ghost, new Area(1, 2, 3, 4));
  }

  @Test
  void ownersAreNotRecordedUnlessAskedFor() {
    list.pen().owner(wall).fillCircle(0, 0, 5);
    world.update(0);

    assertThat(objectsAt(0, 0)).isEmpty();
    assertThatIllegalStateException()
        .isThrownBy(list::drawnAreas)
        .withMessageContaining("setTrackingOwners");
  }

  private List<GameObject> objectsAt(float x, float y) {
    return new Java2dRenderer()
        .objectsAt(list, list.view(), 640, 360, 320 + 10 * x, 180 - 10 * y, 3);
  }
}
