from django import forms


class CardSetForm(forms.Form):
    file = forms.FileField(
        label="Card list (CSV)",
        allow_empty_file=True,  # the reader has the better message
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,text/csv"}),
    )
    name = forms.CharField(required=False, max_length=80, help_text="Leave it empty to use the file's name.")
