package dev.orrery.physics.internal.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.dyn4j.geometry.Convex;
import org.jspecify.annotations.Nullable;

/**
 * Holds the fixtures, and takes the steps. Before each step it is told the bodies and joints that
 * take part, with {@link #addToStep(Body)} and {@link #addToStep(Constraint)}.
 */
public final class Engine {
  /** A longer step than this many substeps is cut short, so that any step ends in bounded time. */
  private static final int MAX_SUBSTEPS = 256;

  public final BroadPhase broadPhase = new BroadPhase();

  /** What began and ended, in order. The caller clears it. */
  public final List<ContactEvent> events = new ArrayList<>();

  /** The bodies that the last step moved, in the order of their keys. */
  public final List<Body> moved = new ArrayList<>();

  /** By key, with gaps. */
  final List<@Nullable Fixture> fixtures = new ArrayList<>();

  /** The keys of all fixtures that have pairs, and of some that had. */
  final BitSet touching = new BitSet();

  /** Includes every fixture that has changed or lost a contact since the last step. */
  final List<Fixture> changed = new ArrayList<>();

  private final ContactDetection detection = new ContactDetection(broadPhase);
  private final ContinuousCollision continuousCollision = new ContinuousCollision(broadPhase);
  private final Island island = new Island();
  private final List<Body> reshaped = new ArrayList<>();
  private final List<Body> awake = new ArrayList<>();
  private final List<Body> shifted = new ArrayList<>();
  private final List<Constraint> constraints = new ArrayList<>();
  private final List<Fixture> searching = new ArrayList<>();

  /** The fixture that has this key, or null. */
  public @Nullable Fixture fixture(long key) {
    return key >= 0 && key < fixtures.size() ? fixtures.get((int) key) : null;
  }

  /** Adds a fixture that is on no body yet. */
  public Fixture add(int key, boolean sensor) {
    Fixture fixture = new Fixture(key, sensor, touching);
    while (fixtures.size() <= fixture.key) {
      fixtures.add(null);
    }
    fixtures.set(key, fixture);
    return fixture;
  }

  /** Puts a fixture on a body with new pieces. Its pairs stay until the next step looks at them. */
  public void place(Fixture fixture, Body body, List<Convex> convexes) {
    detach(fixture);
    fixture.body = body;
    fixture.setPieces(body, convexes);
    body.fixtures.add(
        -1 - Collections.binarySearch(body.fixtures, fixture, Fixture.BY_KEY), fixture);
    listReshaped(body);
    broadPhase.update(fixture);
  }

  /** Records that a fixture's fingerprint is a new one. */
  public void setFingerprint(Fixture fixture, long fingerprint) {
    if (fixture.fingerprint != fingerprint) {
      fixture.fingerprint = fingerprint;
      broadPhase.update(fixture);
      listChanged(fixture);
    }
  }

  /** Removes a fixture and its pairs. */
  public void remove(Fixture fixture) {
    for (int i = fixture.pairs.size() - 1; i >= 0; i--) {
      Pair pair = fixture.pairs.get(i);
      pair.unlink();
      if (!pair.isSensor()) {
        pair.other(fixture).lostContact = true;
        listChanged(pair.other(fixture));
      }
    }
    detach(fixture);
    fixtures.set(fixture.key, null);
  }

  /** Computes the masses of the bodies whose fixtures have changed. */
  public void updateMasses() {
    for (Body body : reshaped) {
      body.listedReshaped = false;
      body.computeMass();
    }
    reshaped.clear();
  }

  /** Lets a body take part in the next step, if it is awake or disturbed. */
  public void addToStep(Body body) {
    if (!body.listedAwake
        && (body.disturbed || (body.dynamic ? !body.asleep : !body.velocity.isZero()))) {
      body.listedAwake = true;
      awake.add(body);
    }
  }

  /** Lets a joint take part in the next step. Joints must come in the same order in every run. */
  public void addToStep(Constraint joint) {
    constraints.add(joint);
    joint.a.constraints.add(joint);
    joint.b.constraints.add(joint);
  }

  /** Simulates a time above 0, in as many substeps as the settings ask for. */
  public void step(double seconds, SolverSettings settings) {
    // The margin keeps a step of just the maximum length, rounded to a float, in one piece.
    double needed = Math.max(1, Math.ceil(seconds / settings.maxStepSeconds() - 1e-3));
    int substeps = (int) Math.min(needed, MAX_SUBSTEPS);
    moved.clear();
    try {
      applyChanges(settings, seconds / needed);
      for (int i = 0; i < substeps && !awake.isEmpty(); i++) {
        substep(settings, seconds / needed);
      }
    } finally {
      endStep();
    }
  }

  /** Finds the contacts of what has been changed from outside, and wakes the bodies affected. */
  private void applyChanges(SolverSettings settings, double seconds) {
    searching.clear();
    for (Body body : awake) {
      if (body.disturbed) {
        searching.addAll(body.fixtures);
      }
    }
    for (Fixture fixture : changed) {
      Body body = fixture.body;
      if (body != null && fixture.fingerprint != fixture.steppedFingerprint && !body.disturbed) {
        searching.add(fixture);
      }
    }
    for (Fixture fixture : changed) {
      if (fixture.body != null && fixture.lostContact) {
        wake(fixture.body);
      }
      fixture.steppedFingerprint = fixture.fingerprint;
      fixture.lostContact = false;
      fixture.listedChanged = false;
    }
    changed.clear();
    for (int i = 0; i < awake.size(); i++) {
      Body body = awake.get(i);
      if (body.disturbed) {
        body.disturbed = false;
        wake(body);
        wakeJoined(body);
      }
    }
    searching.sort(Fixture.BY_KEY);
    searching.forEach(this::wakeTouched);
    detection.run(searching, settings, seconds, events);
    for (Fixture fixture : searching) {
      wakeTouched(fixture);
      // The fixture may be on another body now, whose object has yet to be notified.
      for (Pair pair : fixture.pairs) {
        events.add(ContactEvent.begun(pair));
      }
    }
  }

  private void substep(SolverSettings settings, double seconds) {
    for (int i = 0; i < awake.size(); i++) {
      Body body = awake.get(i);
      if (!body.dynamic && !body.velocity.isZero()) {
        body.limitSpeed(settings);
        body.shift.set(body.velocity, seconds);
        shifted.add(body);
        body.fixtures.forEach(this::wakeTouched);
        wakeJoined(body);
      }
    }
    awake.sort(Body.BY_KEY);
    for (Body body : awake) {
      if (body.dynamic && !body.asleep && !body.inIsland) {
        island.gather(body);
        island.solve(settings, seconds);
        shifted.addAll(island.bodies);
      }
    }
    shifted.sort(Body.BY_KEY);
    for (Body body : shifted) {
      body.applyShift();
      broadPhase.update(body);
    }
    // Bullets come last, so that they aim at where the other bodies really end up.
    stopFastBodies(false, settings);
    stopFastBodies(true, settings);
    searching.clear();
    for (Body body : shifted) {
      endSubstep(body);
    }
    shifted.clear();
    detection.run(searching, settings, seconds, events);
  }

  private void stopFastBodies(boolean bullets, SolverSettings settings) {
    for (Body body : shifted) {
      if (body.dynamic && body.bullet == bullets) {
        continuousCollision.stop(body, settings);
      }
    }
  }

  private void endSubstep(Body body) {
    body.shift.clear();
    body.shifted = false;
    body.inIsland = false;
    for (int i = 0; i < body.fixtures.size(); i++) {
      searching.add(body.fixtures.get(i));
    }
    addToStep(body);
    if (!body.listedMoved) {
      body.listedMoved = true;
      moved.add(body);
    }
  }

  private void endStep() {
    moved.sort(Body.BY_KEY);
    moved.forEach(body -> body.listedMoved = false);
    awake.forEach(body -> body.listedAwake = false);
    awake.clear();
    for (Constraint joint : constraints) {
      joint.a.constraints.clear();
      joint.b.constraints.clear();
    }
    constraints.clear();
    searching.clear();
  }

  private void wakeTouched(Fixture fixture) {
    for (int i = 0; i < fixture.pairs.size(); i++) {
      Pair pair = fixture.pairs.get(i);
      if (!pair.isSensor()) {
        wake(pair.otherBody(fixture));
      }
    }
  }

  private void wakeJoined(Body body) {
    for (Constraint joint : body.constraints) {
      wake(joint.other(body));
    }
  }

  private void wake(Body body) {
    if (body.dynamic) {
      body.wake();
      addToStep(body);
    }
  }

  private void detach(Fixture fixture) {
    Body body = fixture.body;
    if (body != null) {
      broadPhase.remove(fixture);
      body.fixtures.remove(Collections.binarySearch(body.fixtures, fixture, Fixture.BY_KEY));
      listReshaped(body);
    }
    fixture.body = null;
    fixture.pieces = List.of();
  }

  private void listReshaped(Body body) {
    if (!body.listedReshaped && !body.isFixed()) {
      body.listedReshaped = true;
      reshaped.add(body);
    }
  }

  void listChanged(Fixture fixture) {
    if (!fixture.listedChanged) {
      fixture.listedChanged = true;
      changed.add(fixture);
    }
  }
}
