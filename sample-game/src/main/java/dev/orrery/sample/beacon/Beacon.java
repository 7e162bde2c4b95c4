package dev.orrery.sample.beacon;

import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import java.util.ArrayList;
import java.util.List;

/**
 * Sends the next of its texts to its children whenever its timer fires. It is never updated, so it
 * costs nothing in between.
 */
public final class Beacon extends Component {
  record Wake() {}

  public List<String> texts = new ArrayList<>();

  @InRange(above = 0)
  @MeasuredIn("s")
  public float seconds = 4;

  @Hidden private int next;

  @Override
  protected void onSimulationStarted() {
    // This timer is dropped when the beacon stops, so starting again never leaves two timers
    // running.
    post(new Wake(), seconds);
  }

  @OnMessage
  void on(Wake message) {
    if (!texts.isEmpty()) {
      next = Math.floorMod(next, texts.size());
      owner().sendDown(new Announcement(texts.get(next++)));
    }
    post(message, seconds);
  }
}
