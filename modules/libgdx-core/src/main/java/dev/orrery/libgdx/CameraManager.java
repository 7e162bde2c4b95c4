package dev.orrery.libgdx;

import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.managers.ComponentManager;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import org.joml.Matrix4f;

/** Moves the draw list's view to the leading camera, once a frame. */
final class CameraManager extends ComponentManager<Camera> {
  // Early, so that a game's own drawing can ask what is in view.
  private static final int EARLY = 1000;

  private final Matrix4f placement = new Matrix4f();
  private final View view;

  @Inject
  CameraManager(DrawList draw) {
    super(Camera.class);
    view = draw.view();
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("aim", this::aim).in(Phase.PRESENT).priority(EARLY);
  }

  private void aim(UpdateContext frame) {
    Camera leading = null;
    for (Camera camera : active()) {
      if (leading == null || camera.priority > leading.priority) {
        leading = camera;
      }
    }
    if (leading != null) {
      leading.owner().transform().presentedMatrix(frame.alpha(), placement);
      view.setCenter(placement.m30(), placement.m31())
          .setSize(leading.width, leading.height)
          // By the y axis, so that a hero who is mirrored to face left does not turn the view over.
          .setRotation(
              leading.followRotation ? (float) Math.atan2(-placement.m10(), placement.m11()) : 0);
    }
  }
}
