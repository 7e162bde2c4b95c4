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
 * Moves cameras towards their targets in each step, and the view to the one with the highest
 * priority in each frame.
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
    Camera current = null;
    for (Camera camera : active()) {
      if (current == null || camera.priority > current.priority) {
        current = camera;
      }
    }
    if (current == null && hadCamera) {
      // The last camera's limits must not bind code that moves the view from now on.
      view.setBounds(null).setPixelSnap(false).setPixelsPerUnit(0);
    }
    hadCamera = current != null;
    // The editor shows a bad size as a problem of the field.
    if (current != null && (world().isSimulating() || (current.width > 0 && current.height > 0))) {
      view.setBounds(current.bounds)
          .setPixelSnap(current.pixelSnap)
          .setPixelsPerUnit(current.pixelsPerUnit > 0 ? current.pixelsPerUnit : 0);
      current.owner().transform().presentedMatrix(frame.alpha(), placement);
      view.setCenter(placement.m30(), placement.m31())
          .setSize(current.width, current.height)
          // By the y axis, so that a hero who is mirrored to face left does not turn the view over.
          .setRotation(
              current.followRotation ? (float) Math.atan2(-placement.m10(), placement.m11()) : 0);
    }
  }
}
