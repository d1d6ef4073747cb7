/* The law of members, owners and Battle Directors. */
#ifndef HERALD_LAW_PEOPLE_H
#define HERALD_LAW_PEOPLE_H

#include "law/law.h"

bool require_member(struct deed *deed);
bool require_owner(struct deed *deed);
bool require_director(struct deed *deed);

/* Each gives NULL, with an error, if there is no such one. A director may be a past one. */
struct person *require_known_member(struct deed *deed, const char *user);
struct person *require_known_director(struct deed *deed, const char *user);

/* Makes `user` a member if they are not one, and marks them as changed. */
struct person *person_admit(struct campaign *campaign, const char *user);

/* Ends every role that they have. */
void person_dismiss(struct campaign *campaign, struct person *person);

/* Ends their office, if they hold it, and leaves their open battles undirected. */
void person_stand_down(struct campaign *campaign, struct person *person);

#endif
