package dev.orrery.libgdx;

import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.ComponentManager;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import java.util.LinkedHashSet;
import java.util.Set;
import org.joml.Matrix4f;

/** Puts the active sprites on the draw list, once a frame. */
final class SpriteManager extends ComponentManager<Sprite> {
  // Slot order will not do: a new sprite that takes an old slot would appear under older ones.
  private final Set<Sprite> oldestFirst = new LinkedHashSet<>();
  private final Matrix4f placement = new Matrix4f();
  private final Pen pen;

  @Inject
  SpriteManager(DrawList draw) {
    super(Sprite.class);
    pen = draw.pen();
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("draw", this::draw).in(Phase.PRESENT);
  }

  @Override
  protected void onInitialize(Sprite sprite) {
    oldestFirst.add(sprite);
  }

  @Override
  protected void onDeinitialize(Sprite sprite) {
    oldestFirst.remove(sprite);
  }

  private void draw(UpdateContext frame) {
    for (Sprite sprite : oldestFirst) {
      AssetPath texture = sprite.texture;
      if (texture != null && sprite.isActive()) {
        float width = sprite.flipX ? -sprite.width : sprite.width;
        float height = sprite.flipY ? -sprite.height : sprite.height;
        pen.layer(sprite.layer)
            .color(sprite.tint)
            .at(sprite.owner().transform().presentedMatrix(frame.alpha(), placement))
            .image(
                texture,
                sprite.region,
                -sprite.pivotX * width,
                -sprite.pivotY * height,
                width,
                height);
      }
    }
  }
}
