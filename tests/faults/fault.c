#include "fault.h"

#include <stdlib.h>
#include <string.h>

Experiment *experiment;

static void list_offer(Offer offer) {
  int index = experiment->offer_count++;
  if (index >= MOST_OFFERS) abort();
  experiment->offers[index] = offer;
}

static bool accepts(Offer offer) {
  const Plan *plan = &experiment->plan;
  if (offer.call != plan->offer.call || offer.fault != plan->offer.fault) return false;
  int earlier = experiment->matches++;
  return plan->persists ? earlier >= plan->skipped : earlier == plan->skipped;
}

int fault_offer(const char *function, const void *site, const int *faults, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (faults[i] == 0) continue;
    Offer offer = {function + strlen("faulty_"), faults[i], site};
    if (!experiment->plan.offer.call) list_offer(offer);
    if (!accepts(offer)) continue;
    if (offer.fault != SHORT) errno = abs(offer.fault);
    return offer.fault;
  }
  return 0;
}

bool fault_has_struck(void) {
  return experiment->matches > experiment->plan.skipped;
}
