package dev.orrery.snapshot.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Inject;
import dev.orrery.managers.AmortizedComponentManager;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.SelectiveComponentManager;
import dev.orrery.managers.SettingsComponentManager;
import dev.orrery.managers.SimpleComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.snapshot.arena.Arena.Ping;
import dev.orrery.snapshot.arena.Arena.Score;
import dev.orrery.snapshot.arena.Arena.Scored;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A class component for every kind of manager. */
final class Cast {
  private Cast() {}

  static final class Mover extends Component implements Updatable {
    final Vector3f velocity = new Vector3f(1, 0, 0);
    @Nullable GameObject target;
    @Nullable Door door;
    short laps;

    @Override
    public void update(float dt) {
      velocity.y += target != null && target.isAlive() ? dt : -dt;
      velocity.z += door != null && door.isAlive() ? dt : 0;
      owner().transform().translate(velocity.x * dt, velocity.y * dt).rotateZ(dt);
      if (++laps % 5 == 0) {
        owner().post(new Ping(laps, target), 0.3);
      }
    }
  }

  static final class Movers extends SimpleComponentManager<Mover> {
    @Inject
    Movers(StoragePolicy policy) {
      super(Mover.class, UpdateType.WHEN_SIMULATING, policy);
    }

    @Override
    protected void initialize(Schedule schedule) {
      updateFunction().in(Phase.ASYNC).batchSize(4);
    }
  }

  /** Does in its callbacks all that a restore must undo: it spawns, draws, posts and scores. */
  static final class Fuse extends Component {
    @Inject Score score;
    @Inject Ledger ledger;
    @Nullable GameObject spark;
    int pings;
    private transient @Nullable EventReader<Scored> scores;

    @Override
    protected void onInitialize() {
      ledger.open(this, 1);
      scores = world().events(Scored.class).reader();
    }

    @Override
    protected void onActivated() {
      ledger.open(this, 2);
      spark = owner().createChild("spark");
      spark.add(Door.class);
    }

    @Override
    protected void onSimulationStarted() {
      ledger.open(this, 3);
      pings += 100;
      post(new Ping(1, spark), world().random().nextDouble());
    }

    @OnMessage
    void on(Ping ping) {
      pings++;
      score.note("ping", ping.amount() + (ping.from() != null && ping.from().isAlive() ? 7 : 0));
      Objects.requireNonNull(scores).read(scored -> pings += scored.points());
      if (ping.amount() == 1) {
        post(ping, 0.5);
      }
    }

    @Override
    protected void onSimulationStopped() {
      ledger.close(this, 3);
      score.note("stopped", pings);
    }

    @Override
    protected void onDeactivated() {
      ledger.close(this, 2);
      if (spark != null && spark.parent() == owner()) {
        spark.destroy();
      }
    }

    @Override
    protected void onDeinitialize() {
      ledger.close(this, 1);
      Objects.requireNonNull(scores).close();
    }
  }

  static final class Door extends Component implements Updatable {
    float angle;
    List<GameObject> visitors = new ArrayList<>();

    @Override
    public void update(float dt) {
      angle += dt;
      markChanged();
      if (angle % 1 == 0) {
        world().module(Doors.class).sleep(this);
      }
    }
  }

  static final class Doors extends SelectiveComponentManager<Door> {
    @Inject
    Doors(StoragePolicy policy) {
      super(Door.class, UpdateType.WHEN_SIMULATING, policy);
    }
  }

  static final class Brain extends Component implements Updatable {
    final int[] memory = new int[3];
    private final Score score;
    double thought;

    @Inject
    Brain(Score score) {
      this.score = score;
    }

    @Override
    public void update(float dt) {
      thought += dt;
      memory[world().random().nextInt(3)]++;
      score.note("thought", Float.floatToIntBits(owner().transform().globalX()));
    }
  }

  static final class Brains extends AmortizedComponentManager<Brain> {
    @Inject
    Brains(StoragePolicy policy) {
      super(Brain.class, UpdateType.WHEN_SIMULATING, policy, 2);
    }
  }

  static final class Rules extends Component {
    char grade = 'a';
  }

  static final class Rulebook extends SettingsComponentManager<Rules> {
    Rulebook() {
      super(Rules.class);
    }
  }

  static final class Heater extends Component {
    float warmth;
  }

  /** Keeps one array by slot through callbacks alone, and one as captured state. */
  static final class Heaters extends ComponentManager<Heater> {
    @Captured private int[] age = {};
    private @Nullable Heater[] mirror = {};

    @Inject
    Heaters(StoragePolicy policy) {
      super(Heater.class, policy);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("heat", this::heat).whenSimulating();
    }

    private void heat(UpdateContext step) {
      for (Heater heater : active()) {
        assertThat(mirror[slotOf(heater)]).isSameAs(heater);
        heater.warmth += ++age[slotOf(heater)] * step.random().nextFloat();
      }
    }

    @Override
    protected void onCapacityGrown(int capacity) {
      age = Arrays.copyOf(age, capacity);
      mirror = Arrays.copyOf(mirror, capacity);
    }

    @Override
    protected void onInitialize(Heater heater) {
      age[slotOf(heater)] = 0;
      mirror[slotOf(heater)] = heater;
    }

    @Override
    protected void onMoved(Heater heater, int from, int to) {
      age[to] = age[from];
      mirror[to] = mirror[from];
    }
  }
}
