package dev.orrery.sample.beacon;

import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import java.util.ArrayList;
import java.util.List;

/**
 * Wakes itself by a timer and sends the next of its texts to its children. It is never updated, so
 * between two wakes it costs nothing.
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
    // This timer is dropped when the beacon stops, so starting again never makes a second chain.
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
