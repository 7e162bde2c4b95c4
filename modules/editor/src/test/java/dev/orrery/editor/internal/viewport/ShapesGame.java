package dev.orrery.editor.internal.viewport;

import com.google.inject.AbstractModule;
import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.draw.Region;
import dev.orrery.draw.edit.AssetPlacer;
import dev.orrery.draw.edit.EditBinder;
import dev.orrery.draw.edit.Gizmo;
import dev.orrery.draw.edit.GizmoCanvas;
import dev.orrery.editor.TestGame;
import dev.orrery.editor.document.Project;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentManager;
import dev.orrery.physics.PhysicsModule;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.field.FileTypes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The test game with physics, and with pictures, a gizmo and a placer of its own. */
public final class ShapesGame extends AbstractModule {
  /** An image whose bottom left corner is at its object. */
  public static final class Poster extends Component {
    @FileTypes("png")
    public AssetPath image;

    public float size = 4;
    public int layer;
    public boolean aimsTheView;
  }

  public record Siren(float range) {}

  static final class Posters extends ComponentManager<Poster> {
    private final DrawList draw;
    private final Pen pen;

    @Inject
    Posters(DrawList draw) {
      super(Poster.class);
      this.draw = draw;
      pen = draw.pen();
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("draw", frame -> active().forEach(this::draw)).in(Phase.PRESENT);
    }

    private void draw(Poster poster) {
      if (poster.image != null) {
        pen.layer(poster.layer).at(poster.owner(), 1);
        pen.image(poster.image, Region.WHOLE, 0, 0, poster.size, poster.size);
      }
      if (poster.aimsTheView) {
        draw.view().setSize(64, 36);
      }
    }
  }

  static final class SirenGizmo implements Gizmo<Siren> {
    @Override
    public void describe(Siren siren, GizmoCanvas canvas) {
      if (siren.range() < 0) {
        throw new IllegalStateException("no such range");
      }
      canvas.circle(0, 0, siren.range());
      canvas.radiusHandle(
          "Range", 0, 0, siren.range(), range -> canvas.owner().setData(new Siren(range)));
    }
  }

  static final class PosterPlacer implements AssetPlacer {
    @Override
    public void place(AssetPath asset, GameObject object) {
      object.add(Poster.class).image = asset;
    }
  }

  @Override
  protected void configure() {
    install(new TestGame());
    install(new PhysicsModule());
    ComponentBinder.on(binder()).custom(Poster.class, Posters.class);
    ComponentBinder.on(binder()).data(Siren.class);
    EditBinder.on(binder()).gizmo(Siren.class, SirenGizmo.class);
    EditBinder.on(binder()).placer(PosterPlacer.class, "png");
  }

  public static Project project(Path folder) {
    return Project.of(new ShapesGame())
        .withAssetFolder(folder)
        .withRecoveryFolder(folder.resolve(".recovery"));
  }

  /** Writes a square image of one colour, whose top right quarter is transparent. */
  public static AssetPath writeImage(Path folder, String name, int rgb) {
    BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 64; i++) {
      image.setRGB(i % 8, i / 8, i % 8 >= 4 && i / 8 < 4 ? 0 : 0xff000000 | rgb);
    }
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      ImageIO.write(image, "png", folder.resolve(name).toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new AssetPath(name);
  }
}
