package dev.orrery.physics;

import dev.orrery.physics.internal.character.ContactState;
import dev.orrery.physics.internal.engine.PendingForces;
import dev.orrery.physics.internal.engine.SavedContacts;
import dev.orrery.physics.internal.engine.Table;
import dev.orrery.physics.internal.link.StartedJoint;
import java.util.List;

/**
 * The state of physics that is not in its components' fields and their objects' transforms. Saved
 * games hold it, so a table's layout may never change. Add a table instead.
 *
 * @param gravityX with {@code gravityY}, the gravity of the last step
 */
record SavedState(
    double gravityX,
    double gravityY,
    int awakeCount,
    Table bodies,
    Table pushes,
    Table contacts,
    Table changes,
    Table joints,
    Table characters,
    List<ContactMessages.PendingMessage> notices) {

  SavedState {
    bodies.check("bodies", LinkedBody.SAVED_IDS, LinkedBody.SAVED_NUMBERS);
    pushes.check("pushes", 1, PendingForces.SAVED_NUMBERS);
    contacts.check("contacts", SavedContacts.CONTACT_IDS, SavedContacts.CONTACT_NUMBERS);
    changes.check("changes", SavedContacts.CHANGE_IDS, 0);
    joints.check("joints", StartedJoint.SAVED_IDS, StartedJoint.SAVED_NUMBERS);
    characters.check("characters", 1 + ContactState.SAVED_IDS, ContactState.SAVED_NUMBERS);
  }

  /** The state of a world whose bodies have yet to take a step. */
  static SavedState blank() {
    Table none = Table.create(0, 0, 0).table();
    return new SavedState(0, 0, 0, none, none, none, none, none, none, List.of());
  }
}
