package dev.orrery.libgdx;

import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.managers.ComponentManager;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import org.joml.Matrix4f;

/**
 * Moves cameras after their targets in each step, and the view to the leading one in each frame.
 */
final class CameraManager extends ComponentManager<Camera> {
  // Early, so that a game's own drawing can ask what is in view.
  private static final int EARLY = 1000;

  // After all that moves a target.
  private static final int LATE = -1000;

  private final Matrix4f placement = new Matrix4f();
  private final View view;
  private boolean hadCamera;

  @Inject
  CameraManager(DrawList draw) {
    super(Camera.class);
    view = draw.view();
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("aim", this::aim).in(Phase.PRESENT).priority(EARLY);
    schedule.add("follow", this::follow).in(Phase.POST_TRANSFORM).priority(LATE).whenSimulating();
  }

  private void follow(UpdateContext step) {
    for (Camera camera : active()) {
      camera.follow(step.delta());
    }
  }

  private void aim(UpdateContext frame) {
    Camera leading = null;
    for (Camera camera : active()) {
      if (leading == null || camera.priority > leading.priority) {
        leading = camera;
      }
    }
    if (leading == null && hadCamera) {
      view.setBounds(null); // Code that moves the view from here on is free.
    }
    hadCamera = leading != null;
    // The editor shows a bad size as a problem of the field.
    if (leading != null && (world().isSimulating() || (leading.width > 0 && leading.height > 0))) {
      view.setBounds(leading.bounds)
          .setPixelSnap(leading.pixelSnap)
          .setPixelsPerUnit(leading.pixelsPerUnit > 0 ? leading.pixelsPerUnit : 0);
      leading.owner().transform().presentedMatrix(frame.alpha(), placement);
      view.setCenter(placement.m30(), placement.m31())
          .setSize(leading.width, leading.height)
          // By the y axis, so that a hero who is mirrored to face left does not turn the view over.
          .setRotation(
              leading.followRotation ? (float) Math.atan2(-placement.m10(), placement.m11()) : 0);
    }
  }
}
